"""A union-find structure, which keeps track of which rooms are already connected."""

from everyway.generators.maze_in_progress import Room


class Groups:
    def __init__(self, rooms: range) -> None:
        self._above = list(rooms)

    def leader(self, room: Room) -> Room:
        """Return the cell that represents the group of connected cells that `room` is in."""
        above = self._above
        while above[room] != room:
            above[room] = above[above[room]]  # halve the way for next time
            room = above[room]
        return room

    def join(self, room: Room, other: Room) -> bool:
        """Merge the groups of the cells `room` and `other`, and return whether they were apart."""
        leader, other_leader = self.leader(room), self.leader(other)
        self._above[other_leader] = leader
        return leader != other_leader
