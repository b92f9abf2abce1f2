format: 1
id: hep-th/0001001
date: 2026-01-06
title: An Old-Style Id (fictional)
authors: [Fictional Author A]
abstract: We add a paper by name.
added: true
