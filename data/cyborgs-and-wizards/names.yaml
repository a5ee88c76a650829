# Nearly 100,000 Cyborg names and over 40,000 for Wizards.
tables:
  # Chosen one by one, since random letters sooner or later spell something regrettable.
  model_codes: [
    AX, AMP, ARC, AUX, BZ, BAM, BRK, BLT, BOB, CQ, COG, CRM, CLNK, DV, DOT, DRL, DENT, EK, ERG, EXO,
    ED, FZ, FLX, FIZ, FRAG, GX, GRT, GUS, GRND, HX, HUB, HEX, HNK, IO, ION, INK, IVY, JX, JAX, JLT,
    JUNE, KR, KV, KIT, KLAX, LX, LUG, LUX, LOU, MK, MAX, MOE, MEG, NX, NIX, NED, NUB, OX, OHM, ORB,
    OTTO, PX, PIP, PAM, PRNG, QT, QZ, QRK, QUAD, RX, REX, RIV, RUST, SV, SAL, SPRK, SUE, TK, TOR, TIN,
    TANK, UX, URK, UNA, VX, VIC, VOLT, VERA, WX, WAT, WELD, XJ, XO, XEN, YR, YAK, ZK, ZED, ZAP, ZINC]

  wizard_names: [
    Abelard, Agnethe, Alizar, Ambrix, Anselma, Azimund, Balthus, Bathilde, Belisar, Berenike, Bolivant, Brunmira,
    Caldris, Calpurna, Casimor, Cerulia, Corvane, Cressida, Dagobert, Delphira, Dorrigan, Drusilla, Dunstable, Dymphna,
    Ebrius, Eglantine, Eldermar, Elspeth, Eudoxia, Ezrabel, Fabrizar, Fenwicke, Filomel, Florimund, Fredegar, Fulvia,
    Galdra, Gaspard, Gormelia, Grimbold, Griselda, Gundry, Halcyra, Hesper, Hieronym, Hildegast, Horatia, Humbrecht,
    Ignatia, Ildefons, Imbrel, Isidora, Ishkabar, Ixander, Jacinth, Jasperine, Jerrumel, Jocasta, Jorvath, Juniper,
    Kalliax, Kazimira, Keth, Kevin, Korvina, Kunigund, Lazuli, Leocadia, Linda, Lothric, Ludmilla, Lysandor,
    Maelis, Malachor, Marzipan, Melisande, Mordwin, Myrtle, Nabonid, Nerezza, Nicodemo, Nimbeth, Norbert, Nyssara,
    Obadiax, Octavine, Odalric, Olumide, Ondine, Ozmira, Pandolf, Peregrin, Perpetua, Phineus, Pomona, Ptolema,
    Quillon, Quintessa, Radomir, Rasmina, Rhadamant, Rosmerta, Sabriax, Septima, Sigrun, Sorrel, Sunniva, Szandor,
    Tancred, Tamsin, Theodric, Tiberia, Tycho, Ulmar, Umbria, Ursulon, Valdemar, Vespera, Vortimer, Wendeline,
    Wulfric, Xanthippe, Xerxel, Yevgenia, Ysolde, Zabdiel, Zenobia, Zoltan]

  grand_titles:
    roll: 1d6
    1-4: the <epithets>
    5-6: of the <grand_numbers> <grand_things>

  epithets: [
    Adequate, Alarming, All-Knowing, Almost Mighty, Ancient, Apocryphal, Astonishing, Astral, Baleful, Beardless,
    Bewildering, Blazing, Boundless, Calamitous, Celestial, Combustible, Cosmic, Crepuscular, Deathless, Disbarred,
    Dread, Effulgent, Eldritch, Eleventh, Enormous, Eventual, Ever-Damp, Exalted, Excessive, Far-Seeing,
    Fashionable, Fireproof, Foretold, Formidable, Fulminant, Ghastly, Gilded, Glorious, Grandiloquent, Half-Banished,
    Hexproof, Illustrious, Immaculate, Imminent, Immoderate, Imperious, Implausible, Incandescent, Ineffable, Inevitable,
    Infinite, Inscrutable, Insufferable, Iridescent, Irreversible, Late, Lightly Cursed, Long-Winded, Luminous, Majestic,
    Many-Pocketed, Mauve, Merciless, Moon-Bitten, Much Discussed, Nocturnal, Oft-Summoned, Ominous, Opulent, Overdressed,
    Overqualified, Paradoxical, Peerless, Perpendicular, Phosphorescent, Portentous, Posthumous, Premature, Prodigious, Radiant,
    Recurring, Redacted, Resplendent, Self-Taught, Sepulchral, Simultaneous, Sleepless, Smoldering, Spectacular, Star-Eater,
    Storm-Caller, Stupendous, Sublime, Supreme, Tenured, Terrible, Thunderous, Towering, Transcendent, Tremendous,
    Twice-Buried, Ultraviolet, Unabridged, Unblinking, Uncanny, Undefeated, Unforeseen, Uninsurable, Uninvited, Unlicensed,
    Unquenchable, Unrepentant, Unspeakable, Vast, Venerable, Void-Kissed, Volatile, Voluminous, Wondrous, Wrathful]

  grand_numbers: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Twelve, Forty, Lost]

  grand_things: [
    Moons, Veils, Dooms, Hats, Towers, Winds, Seals, Tombs, Keys, Eyes,
    Spoons, Suns, Curses, Exits, Flames, Masks, Bells, Debts, Owls, Naps]
