formulas:
  # Reads a row of check_list.
  check_bonus: favor_check if item is Favor else intuition_check if item is Intuition else education_check
  off_plane_penalty: 10

tables:
  check_list:
    - name: Favor
      icon: shaking-hands
      uses: CHA
      gp_cost: 1
      text: >-
        Name a person or an organization and say what you need. Add your relationship to the roll.† The
        more trouble it is for them, the higher the DC: 10, 15, 20 or 25.† If you fail, that request to that
        contact is closed to you for the session. You may try another contact, or a friend may ask this one.
      flavor: Everybody knows somebody.
    - name: Intuition
      icon: think
      uses: WIS
      gp_cost: 1
      text: >-
        Ask the GC where to go from here. You always get a hint, and the roll says how good it is. Under 10,
        you learn which way to look. From 10 to 19, you learn the person or place. At 20 or more, you
        also learn what to ask or do there.†
      flavor: Something about that stamp has been bothering you all day.
    - name: Education
      icon: graduate-cap
      uses: INT
      gp_cost: 0
      text: >-
        Recall common knowledge, with one try per topic each session. You may take 10 but never 20. The DC
        is 10 higher for anything beyond your home plane. Placing a celebrity is DC 15. Naming their favorite
        weapon is DC 25, or DC 10 with a Knowledge skill. Only Knowledge reaches true trivia.
      flavor: You did read the briefing.
