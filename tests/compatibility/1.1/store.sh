rm -f results.jsonl game.pgn
foray compare ../1.0-added/examples/island.scen examples/doors.scen --sample 2 \
    -a 'a-star:octile,weight={1,2}' -a hierarchy --out results.jsonl
foray-chess match --white minimax,depth=2 --black random --games 1 --seed 1 --save game.pgn
