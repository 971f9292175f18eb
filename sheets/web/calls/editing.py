"""The call that saves a field. It never writes over what the page had not shown."""

from typing import Any

from sheets.actions.edit import Update
from sheets.actions.house import SetHouse
from sheets.actions.relocate import Relocate
from sheets.actions.request import Request
from sheets.model.records import System
from sheets.support.errors import SheetsError
from sheets.web.calls.call import Call, Visit
from sheets.web.calls.saving import Saved, reply_to, save
from sheets.web.forms.values import HOUSE, FieldText, HouseText, fields_of, identity_in
from sheets.web.outcomes import Outcome, notes_on
from sheets.web.reply import Conflict, Reply
from sheets.web.screens import screen
from sheets.web.snapshot import Snapshot, UnreadableError
from sheets.web.terms import explained

_GONE = "What this belongs to has been deleted or changed. Copy the text, if you want to keep it."


class _ConflictError(SheetsError):
    def __init__(self, conflict: Conflict) -> None:
        super().__init__("This was changed somewhere else while you were typing.")
        self.conflict = conflict


class Edit(Call, frozen=True):
    id: str
    key: str
    text: str
    stamp: str  # the field's, when the typing began

    def answer(self, visit: Visit) -> Reply:
        try:
            field = self._field_in(visit.current())
            if field.text == self.text:
                reply = screen(visit)
                reply.restamped[self.stamp] = field.stamp
                return reply
            return self._reply(visit, save(visit, self._request))
        except _ConflictError as error:
            return Reply(error=str(error), conflict=error.conflict)
        except UnreadableError:
            return Reply(error="This will be saved once the file is mended.", unreadable=True)
        except SheetsError as error:
            may_pass = isinstance(error.__cause__, OSError)
            return Reply(error=explained(error, at=(self.id, self.key)), may_pass=may_pass)

    def _field_in(self, snapshot: Snapshot) -> FieldText | HouseText:
        """A record whose id is only its position may have moved since."""
        if self.id == HOUSE:
            return HouseText(snapshot)
        here = FieldText(snapshot, self.id, self.key) if self.id in snapshot.branches else None
        if here and here.stamp == self.stamp:
            return here
        list_id = "/route" if self.id.startswith("/route/") else self.id.rpartition("/")[0]
        for record_id, branch in snapshot.branches.items():
            if f"{branch.owner_id}/{branch.key.name}" == list_id:
                sibling = FieldText(snapshot, record_id, self.key)
                if sibling.stamp == self.stamp:
                    return sibling
        if here and identity_in(here.stamp) == identity_in(self.stamp):
            return here
        raise SheetsError(_GONE)

    def _request(self, snapshot: Snapshot) -> Request[Any]:
        field = self._field_in(snapshot)
        if field.stamp != self.stamp:
            raise _ConflictError(Conflict(field.text, field.stamp))
        if isinstance(field, HouseText):
            return SetHouse(snapshot.file, self.text)
        value = field.value_of(self.text)
        if self.key == "at" and isinstance(field.record, System):
            return Relocate(snapshot.file, field.id, (value[0], value[1]))
        return Update(snapshot.file, field.id, {self.key: value})

    def _reply(self, visit: Visit, saved: Saved) -> Reply:
        was = getattr(saved.request, "id", HOUSE)
        now = saved.response.result or HOUSE  # a route's id follows its ends
        moves = visit.page.open == was != now
        outcome = Outcome(now if moves else None, notes=notes_on(saved.response))
        reply = reply_to(visit, saved, outcome)
        for old, new in zip(
            fields_of(saved.before, was), fields_of(saved.after, now), strict=False
        ):
            reply.restamped[old.stamp] = new.stamp
        return reply
