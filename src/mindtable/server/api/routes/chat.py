"""Talk at the table."""

from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.messages import Text
from mindtable.server.errors import wrong_moment
from mindtable.server.live.outbound import can_chat
from mindtable.server.model.hosting import require_voice
from mindtable.server.model.names import clean_line
from mindtable.server.model.table import Table

router = TableRouter()


@router.edit("/chat", Text)
def chat(table: Table, call: Call) -> Table:
    """Say something to the table."""
    seat = table.people[call.seat]
    require_voice(seat)
    if not can_chat(call.live):
        why = "has moved to the next game" if table.next else "is closed until the game ends"
        raise wrong_moment("no_chat", f"The chat {why}.")
    return table.said(seat, clean_line(call.body.read(Text).text))
