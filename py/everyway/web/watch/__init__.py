"""Algorithms at work: the queue of growing paths, and a maze being carved."""
