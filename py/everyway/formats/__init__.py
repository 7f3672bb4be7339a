"""Read and write mazes as text, JSON and pictures. Import the submodule that you need."""
