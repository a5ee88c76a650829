formulas:
  # These two read a contact, or a row of relationships. A contact stores only the word, so editing it is enough.
  standing: relationship if relationship else item
  regard: >-
    6 if standing is True Friend else 2 if standing is Good else 0 if standing is Mediocre
    else -2 if standing is Poor else -6

recipes:
  meet_a_contact:
    - {pick: _standing, from: relationships, where: item is not Stranger}
    - gain: contacts
      from: contact_files
      with: {relationship: _standing.name}

tables:
  relationships:
    roll: d10
    1: Stranger
    2-3: Poor
    4-6: Mediocre
    7-9: Good
    10: True Friend

  contact_files:
    roll: d20
    each: {mark: ‡}
    1: {name: The Tariff Office, circle: Officials, organization: yes, icon: stamper, offers: "manifests, permits and seized goods", wants: "your overdue paperwork", flavor: "Window 4 is closed. Window 4 has always been closed."}
    2: {name: Sergeant Ida Brack, circle: Officials, icon: watchtower, offers: "gate logs, escorts and a blind eye", wants: "news of her missing patrol", flavor: "“I did not see you, and you need a haircut.”"}
    3: {name: Magistrate Quillon, circle: Officials, icon: gavel, offers: "warrants, bail and sealed records", wants: "one case that is simple", flavor: "Holds court in a bus. Sentences get shorter near lunch."}
    4: {name: The Dead Letter Room, circle: Officials, organization: yes, icon: envelope, offers: "addresses, aliases and lost mail", wants: "a parcel delivered, unshaken", flavor: "Some of the letters have begun to answer each other."}
    5: {name: Coroner Pell, circle: Officials, icon: chalk-outline-murder, offers: "autopsies, lab tests and cold storage", wants: "company at dinner", flavor: "“The good news is that he has two more hearts.”"}
    6: {name: Big Tuesday, circle: Trades, icon: tow-truck, offers: "trucks, repairs and heavy lifting", wants: "parts from other worlds", flavor: "Named for the day she promises it will be ready."}
    7: {name: Doctor Sabine Oru, circle: Trades, icon: doctor-face, offers: "surgery, antidotes and a quiet bed", wants: "blood donors of any species", flavor: "“Point to where it hurts. With any of them.”"}
    8: {name: Radio Lantern, circle: Trades, organization: yes, icon: radio-tower, offers: "broadcasts, rumors and old tapes", wants: "the story before anyone else", flavor: "Weather on the hour, for all nine skies."}
    9: {name: The Almanac Society, circle: Trades, organization: yes, icon: treasure-map, offers: "maps, guides and rift forecasts", wants: "readings from somewhere unsafe", flavor: "Life membership is surprisingly cheap."}
    10: {name: Mo Kettleby, circle: Trades, icon: coffee-pot, offers: "gossip, meals and a back room", wants: "something paid on your tab", flavor: "Her diner has changed worlds twice and never closed."}
    11: {name: The Night Ferry, circle: Underworld, organization: yes, icon: paddle-steamer, offers: "secret crossings and hiding places", wants: "next week’s patrol schedule", flavor: "No lights, no names, no refunds."}
    12: {name: Inky Delacroix, circle: Underworld, icon: quill-ink, offers: "false papers and spotting fakes", wants: "a look at a new kind of seal", flavor: "The real ones are copied from his."}
    13: {name: Madame Encore, circle: Underworld, icon: drama-masks, offers: "disguises, crowds and diversions", wants: "a rival’s opening night ruined", flavor: "Now in the twelfth year of her farewell tour."}
    14: {name: The Gentle Reminder, circle: Underworld, organization: yes, icon: brass-knuckles, offers: "loans, muscle and who owes whom", wants: "a debtor found", flavor: "They send flowers first."}
    15: {name: Pocket, circle: Underworld, icon: hoodie, offers: "lookouts, tails and roof routes", wants: "reading lessons, in secret", flavor: "Has your watch. Will trade it for your other watch."}
    16: {name: Auntie Ninefold, circle: Outsiders, icon: teapot, offers: "translation and introductions", wants: "a husband for her ninth self", flavor: "Is at nine tea tables at once, and winning at all of them."}
    17: {name: The Index, circle: Outsiders, icon: bookshelf, offers: "rare lore and naming curios", wants: "a fact it does not have", flavor: "A librarian made of moths. Do not wear wool."}
    18: {name: The Queue Committee, circle: Outsiders, organization: yes, icon: camping-tent, offers: "witnesses, shelter and many hands", wants: "one family’s visa granted", flavor: "Third generation in line, and very well organized."}
    19: {name: Consul Ashglass, circle: Outsiders, icon: dragon-head, offers: "immunity, invitations and wards", wants: "to be owed something", flavor: "A small dragon from a large country that sank."}
    20: {name: Yesterday’s Tom, circle: Outsiders, icon: backward-time, offers: "a glimpse of the day before", wants: "to hear how today turns out", flavor: "Lives a day behind. Leave a note where he has been."}

  favors:
    roll: d20
    1: {name: Pass on this week’s gossip, dc: 10}
    2: {name: Put you up for the night, dc: 10}
    3: {name: Make an introduction, dc: 10}
    4: {name: Lend a tool until morning, dc: 10}
    5: {name: Translate a page or an interview, dc: 10}
    6: {name: Copy a file that is not for copying, dc: 15}
    7: {name: Watch a door all night, dc: 15}
    8: {name: Lend a truck or a boat, dc: 15}
    9: {name: Identify a curio, dc: 15}
    10: {name: Treat a bullet wound and forget it, dc: 15}
    11: {name: Swear that you were elsewhere, dc: 20}
    12: {name: Get you into a guarded building, dc: 20}
    13: {name: Lend restricted gear for one case, dc: 20}
    14: {name: Hide a fugitive for a week, dc: 20}
    15: {name: Start a loud scene at a set time, dc: 20}
    16: {name: Open a cell and lose the key, dc: 25}
    17: {name: Stand beside you in a gunfight, dc: 25}
    18: {name: Take you through a closed rift, dc: 25}
    19: {name: Testify against their own boss, dc: 25}
    20: {name: Shut the border for an hour, dc: 25}

  troubles:
    - {name: A small bother, dc: 10}
    - {name: Real time or money, dc: 15}
    - {name: A risk to their job, dc: 20}
    - {name: A risk to their life or liberty, dc: 25}
