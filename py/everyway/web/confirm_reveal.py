"""Asks the player to confirm before the Explore tab reveals the answer to their puzzle."""

from everyway.web import dom, events
from everyway.web.link_navigator import Navigator

_DIALOG = """<dialog id="spoil-dialog" aria-labelledby="spoil-title" aria-describedby="spoil-words">
  <h2 id="spoil-title">See the answer?</h2>
  <p id="spoil-words"></p>
  <div class="row">
    <button class="button primary" data-action="close" autofocus>Keep playing</button>
    <button class="button" data-action="spoil">Show the answer</button>
  </div>
</dialog>"""
_COST = "Explore shows it, so this game will earn one star."
_COST_OF_COPY = "This is a copy, so seeing its answer counts as a reveal in the original too."


def switch_view(navigator: Navigator, view: str) -> None:
    def spoil() -> None:
        dom.get("spoil-dialog").close()
        navigator.switch(view)

    session = navigator.session
    if view == "explore" and session.can_be_spoiled(is_in_pack=bool(navigator.link.pack)):
        if not dom.get("spoil-dialog"):
            dom.mount("dialogs", _DIALOG)
        dom.write("spoil-words", _COST_OF_COPY if session.original else _COST)
        events.action("spoil", spoil)
        dom.get("spoil-dialog").showModal()
    else:
        navigator.switch(view)
