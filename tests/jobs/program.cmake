stowage_test(jobs plain test_rig)
set_tests_properties(jobs PROPERTIES COST 1000) # the longest, so it starts first
