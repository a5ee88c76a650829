"""Collate a table of a game that we do not know, from the GM's own files."""

from generator.documents.headed_pages import Footer
from generator.documents.packet.cardstock import PlainCardstock
from generator.documents.packet.collator import Collator
from generator.rolling.event.tables import Chair


class SystemCollator(Collator):
    def _for_the_gm(self, chairs: list[Chair]) -> None:
        if "signup" in self.parts:
            self._sign_up(None)

    def _for_a_seat(self, chair: Chair, footer: Footer) -> None:
        part, seat = "spares" if chair.spare else "sheets", chair.seat
        if seat.character and part in self.parts:
            place = seat.place_ if seat.place_.file else self.table.spec.place_
            self._add(part, "", self._file_pages(self.for_sheets, seat.character, footer, place, False), chair=chair)

    def _cardstock(self, chairs: list[Chair], whole_table: bool) -> None:
        stock = PlainCardstock(self.job, self.table, self.shared.cards)
        for chair in chairs if "tents" in self.parts else ():
            self._cut_out(chair.id, "tents", stock.tents(chair))
        if whole_table and "safety" in self.parts:
            self._cut_out("", "safety", stock.safety_card())
