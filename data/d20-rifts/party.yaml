party:
  mix: [background]
  differ: [quirk, skills, contacts, gear]
  bond: <bonds>
  pitch: "<background.pitch> *<quirk>*"
  tent: Level <level> <background>
  roster:
    Def: <defense>
    Vit/Wounds: <vitality>/<wounds>
    Favor: <signed favor_check>
    Intuition: <signed intuition_check>
    Education: <signed education_check>
    Speaks: <competent_in>
  cards:
    - {deck: contacts, each: contacts}
    - {deck: gear, each: gear}
  foe_hits: d20 + foe.attack at least hero.defense
  hero_hits: d20 + hero._best_attack at least foe.defense
  initiative:
    each_character: yes
    markers:
      - {name: The crew, icon: bandit, text: Roll one d20 for all of them.}
      - {name: The heavy, icon: ogre, text: Roll d20. Characters win ties.}
      - {name: The culprit, icon: spy, text: Roll d20. Characters win ties.}

tables:
  bonds:
    - <other.name> vouched for you at the gate without knowing your name.
    - You and <other.name> spent forty days in the same quarantine hut.
    - You once arrested <other.name>. Neither of you brings it up.
    - On paper, you are married to <other.name>. It was for a visa.
    - <other.name> carried you out of a rift, and will not say what followed.
    - You owe <other.name> eleven chits and one truck.
    - You met an older <other.name> once, who asked you to be patient.
    - <other.name> knows the name you were born with.
    - You promised someone’s mother that you would look after <other.name>.
    - You and <other.name> are all that is left of the same home town.
    - <other.name> took the blame for your worst mistake.
    - You and <other.name> each hold half of a map.
    - You were paid to spy on <other.name>, and have been making up the reports.
    - <other.name> taught you to swear in three languages.
    - You and <other.name> have had one card game going for six years.
    - You attended the funeral of <other.name>, and are glad it did not stick.
    - <other.name> got the job you wanted and is annoyingly good at it.
    - You and <other.name> have the same dream whenever a rift opens.
    - You share a room with <other.name>, in shifts.
    - When you cannot decide, you ask what <other.name> would do, then do it louder.
