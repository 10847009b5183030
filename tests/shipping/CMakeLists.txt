rowferry_test(shipping LanguageTest.cpp)
add_dependencies(tst_shipping rowferry-cli)
