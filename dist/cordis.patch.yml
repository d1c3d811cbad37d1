- insert:
    - id: jev-decisions
      name: jev-decisions
