stowage_test(gke plain test_google)
