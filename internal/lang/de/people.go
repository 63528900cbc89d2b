package de

import "github.com/dstgen/dstgen/internal/lang"

var peopleWords = lang.PeopleWords{}
