stowage_test(cluster plain test_clients)
