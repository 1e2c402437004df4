stowage_test(base plain stowage_schema)
