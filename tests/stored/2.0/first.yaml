version: 1
title: Stored Book
series: Stored Series
volume: 1
answers: separate
layout: layout.yaml
look: look.yaml
puzzles:
  - {theme: cats, count: 2}
