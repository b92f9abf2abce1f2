"""The commands that are not the pipeline, a module each."""
