"""Algorithms at work, a step at a time: the queue of growing paths, and a maze being carved."""
