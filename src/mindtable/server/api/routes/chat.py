"""Talk at the table."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.calls import Call
from mindtable.server.api.messages import Done, Text
from mindtable.server.api.openapi import described
from mindtable.server.errors import wrong_moment
from mindtable.server.live.outbound import can_chat
from mindtable.server.model.hosting import require_voice
from mindtable.server.model.names import clean_line
from mindtable.server.model.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/chat", **described(Text, Done, token=True))
async def chat(request: Request, table: str) -> Response:
    """Say something to the table."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _, seat = table.person(call.caller)
        require_voice(seat)
        if not can_chat(call.live):
            why = "has moved to the next game" if table.next else "is closed until the game ends"
            raise wrong_moment("no_chat", f"The chat {why}.")
        return table.said(seat, clean_line(call.body.read(Text).text))

    return await call.change(edit)
