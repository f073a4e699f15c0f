"""What `housekeep` runs: a worker for each queue, and the sweep that finds work in the rows."""
