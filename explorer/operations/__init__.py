"""What the program does. The window, the command line and the Python API all call these."""
