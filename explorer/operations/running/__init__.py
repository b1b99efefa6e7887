"""Long work: jobs, and the processes or the cluster that they run on."""
