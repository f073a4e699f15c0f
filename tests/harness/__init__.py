"""Real servers and simulated players, shared by the tests and the benchmarks."""
