% Where there is much to calculate, a task says what it reckons(N, Operation, By), and small results need no call out.

within_range(N, plus, By) :- reckons(N, plus, By), N < 500000, By < 500000.
within_range(N, times, By) :- reckons(N, times, By), N < 65536, By < 16.
within_range(N, minus, By) :- reckons(N, minus, By), N < 500000, By < 500000.
reckoned(N, plus, By, N + By) :- within_range(N, plus, By).
reckoned(N, times, By, N * By) :- within_range(N, times, By).
reckoned(N, minus, By, N - By) :- within_range(N, minus, By).
out_of_range(N, Operation, By) :- reckons(N, Operation, By), not within_range(N, Operation, By).
reckoned(N, Operation, By, @calculate(N, Operation, By)) :- out_of_range(N, Operation, By).
