formulas:
  language_picks: (higher of INT.modifier and 0) + language_ranks + (1 if illiterate else 0)
  # Counted from the lists, so that hand edits count too. The native language is free.
  language_picks_spent: >-
    count of competent_in + count of fluent_in + count of literate_in + count of lingos
    - (2 if illiterate else 3)
  needs_english: not (competent_in has Coalition English)

recipes:
  learn_native_language:
    - {pick: native, from: spoken_languages}
    - set: {illiterate: 1d8 = 1}
    - {gain: competent_in, from: native}
    - {gain: fluent_in, from: native}
    - {if: not illiterate, gain: literate_in, from: native}

  spend_language_picks:
    - repeat: higher of 0 and (language_picks - language_picks_spent)
      run: language_pick

  language_pick:
    # The party needs one language in common, so that comes first.
    - if: needs_english
      gain: competent_in
      from: spoken_languages
      where: item is Coalition English
      else:
        - one_of:
            - {gain: competent_in, from: spoken_languages}
            - {gain: fluent_in, from: competent_in}
            - {gain: literate_in, from: competent_in, if: not illiterate}
            - {gain: literate_in, from: dead_or_written, if: not illiterate}
            - {gain: lingos, from: jargon}

tables:
  spoken_languages:
    roll: d%
    1-44: {name: Coalition English, common: yes, heard: Most of North America}
    45-58: {name: Spanish, common: yes, heard: The south and Central America}
    59-67: {name: Quebecois, common: yes, heard: Free Quebec}
    68-73: {name: Faery, common: yes}
    74-79: {name: Draconic, common: yes, heard: Also used to write magic}
    80-86: {name: Gobbledy, common: yes, heard: The rougher dimensions}
    87-89: {name: Atlantean/Splugorth}
    90-93: {name: German}
    94-97: {name: Native American, heard: A blend; each group has its own}
    98: {name: Enochian, heard: Heavens and hells}
    99: {name: Avestan, heard: Heavens and hells}
    100: {name: Takelma, heard: Heavens and hells}

  dead_or_written:
    - {name: Leet, common: yes, heard: Technicians; never spoken}

  jargon:
    roll: d12
    1: {name: Barracks, heard: Soldiers and sentries, sample: "“Soup’s on” means incoming fire."}
    2: {name: Formspeak, heard: Clerks and inspectors, sample: "“Pending” means never."}
    3: {name: Bargetalk, heard: River crews, sample: "A “dry cousin” is a passenger."}
    4: {name: Benchwise, heard: Mechanics, sample: "“It has opinions” means run."}
    5: {name: Underfence, heard: Smugglers, sample: "“Laundry” is anything alive."}
    6: {name: Ward Slang, heard: Medics and orderlies, sample: "“Gone upstairs” is not good news."}
    7: {name: Chalk, heard: Hedge magicians, sample: "A “smudge” is a former apprentice."}
    8: {name: Drover’s Drawl, heard: Herders and riders, sample: "“Middling” means on fire."}
    9: {name: Ticker, heard: Traders and lenders, sample: "A “friend” owes you money."}
    10: {name: Static, heard: Radio operators, sample: "“Say again” means someone is listening."}
    11: {name: Tent Town, heard: The transit camps, sample: "“Tomorrow” is any year but this one."}
    12: {name: Greasepaint, heard: Traveling shows, sample: "The “critics” are the police."}
