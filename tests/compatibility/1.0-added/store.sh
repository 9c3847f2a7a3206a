# A game that two people left unfinished.
rm -f unfinished.pgn
printf 'e4\nc5\nNf3\nquit\n' | foray-chess play --white human --black human --save unfinished.pgn
