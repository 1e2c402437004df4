stowage_test(exchange plain test_clients test_google)
