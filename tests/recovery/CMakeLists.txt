rowferry_test(recovery
    AccessTest.cpp
    Drill.cpp
    KillTest.cpp
    MishapTest.cpp
    Scenarios.cpp)
add_dependencies(tst_recovery rowferry-cli)

rowferry_test(cluster
    ClusterTest.cpp
    Drill.cpp
    Scenarios.cpp)
add_dependencies(tst_cluster rowferry-cli)
set_tests_properties(cluster PROPERTIES LABELS cluster)
