"""Settling a disagreement. It is a new decision that replaces both sides, so no later merge brings the dispute back."""

from __future__ import annotations

from explorer.messages import Message
from explorer.operations.deciding.gate import editing
from explorer.operations.workspace import Workspace
from explorer.store import contents
from explorer.store.disputes import Dispute
from explorer.store.journal import Entry
from explorer.store.records import Kind


def settle(workspace: Workspace, dispute: Dispute, side: Entry) -> None:
    """In favour of one of its sides."""
    with editing(workspace, Message("Settle a disagreement")) as gate:
        if dispute.kind == Kind.PASSAGE:
            text = contents.text_of(workspace.database, dispute.document).body
            gate.take_back(other for other in dispute.sides if other.kind == Kind.PASSAGE and other.value != side.value)
            span = (side.start, side.end) if side.end else (dispute.start, dispute.end)
            status = "confirmed" if side.value == "confirmed" else "rejected"
            gate.decide(Entry(Kind.PASSAGE, dispute.document, dispute.rubric, "", status, *span), text)
        elif dispute.kind == Kind.LABEL:
            gate.label([(side.document, side.rubric, side.value)])
        else:
            gate.take_back(dispute.sides)
            gate.restate([side._replace(who="", time="")])
