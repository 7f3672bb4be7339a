"""The last stage: where a plan starts and ends, which makes it a maze."""
