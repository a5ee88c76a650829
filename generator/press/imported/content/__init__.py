"""Read and filter other programs' content streams. Nothing else that reads PDF knows operators by name."""
