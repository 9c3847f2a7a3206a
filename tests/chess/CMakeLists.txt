foray_add_test(chess rules_test.cpp notation_test.cpp pgn_test.cpp agents_test.cpp minimax_test.cpp world_test.cpp
    LINK foray-chess-play)
add_dependencies(test-chess foray-plugins)

foray_add_test(chess-programs commands_test.cpp play_test.cpp uci_test.cpp conversation.cpp LINK foray-chess-play)
add_dependencies(test-chess-programs foray foray-chess)
foray_add_test_plugin(chess-programs faulty-agent faulty_agent.cpp)

foray_add_test(chess-data SHARED_DATA shared_data_test.cpp LINK foray-chess-play)
target_compile_options(test-chess-data PRIVATE -O1) # its copies of inline functions replace the library's
