package words

// settle gives each word that has two readings the one that its place or its accent shows.
func (x *Lexicon) settle(ws []Word, text string) {
	if x.anyKeyword&(TrailingNot|Relative) == 0 && !x.language.CapitalNouns {
		return
	}
	for i := range ws {
		w := &ws[i]
		switch {
		case w.Is(Yes) && w.Is(Whether): // "sí" and "si"
			w.choose(w.HasAccent(text) || standsAlone(ws, i, Yes), Yes, Whether)
		case w.Is(No) && w.Is(Not): // "no, gracias" and "no puedo"
			w.choose(standsAlone(ws, i, No), No, Not)
		case w.Has(Nor) && followsNeither(ws, i):
			w.Class = w.Class&^Everyday | Not
		case w.Has(Relative) && w.Is(Wh) && !w.HasAccent(text) && !w.Is(Questioned):
			w.Class = w.Class&^Wh | Common
		}
		if w.Has(TrailingNot) && w.Is(No|Not) {
			negateEarlier(ws, i)
		}
		if x.language.CapitalNouns && isPlainNoun(ws, i) {
			w.Class &^= Capital
		}
	}
}

func (w *Word) choose(isFirst bool, first, second Class) {
	if isFirst {
		w.Class &^= second
	} else {
		w.Class &^= first
	}
}

func endsClause(ws []Word, i int) bool { return i+1 == len(ws) || ws[i+1].Clause != ws[i].Clause }

// standsAlone reports whether a yes or a no has no verb or noun after it to bear on.
func standsAlone(ws []Word, i int, own Class) bool {
	return endsClause(ws, i) || ws[i+1].Is(own|Closing|Amend|But|And|Pause) || ws[i+1].Has(Courtesy)
}

func followsNeither(ws []Word, nor int) bool {
	const reach = 8 // words
	for i := nor - 1; i >= max(0, nor-reach) && ws[i].Sentence == ws[nor].Sentence; i-- {
		if ws[i].Has(Neither) {
			return true
		}
	}
	return false
}

// negateEarlier marks the words of "das Taxi brauche ich nicht mehr".
func negateEarlier(ws []Word, not int) {
	const reach = 5 // words
	last := not
	for !endsClause(ws, last) && (ws[last+1].Has(More|Courtesy) || ws[last+1].Is(Closing)) {
		last++
	}
	if !endsClause(ws, last) && !ws[last+1].Is(But) || not > 0 && ws[not-1].Has(Or) {
		return
	}
	for i := not - 1; i >= max(0, not-reach) && ws[i].Clause == ws[not].Clause && !ws[i].Is(But|And); i-- {
		ws[i].Keyword |= negatedLater
	}
}

// isPlainNoun tells "die Stadt" and "meine Oma" from the names "Anna Gut" and "Berlin".
func isPlainNoun(ws []Word, i int) bool {
	if ws[i].Is(Opening) {
		return false
	}
	before := &ws[i-1]
	if before.Clause != ws[i].Clause {
		return ws[i].Is(Everyday)
	}
	followsName := before.Is(Capital) && !before.Is(Everyday|Opening) && !ws[i].Has(IdleCapital)
	return ws[i].Is(Everyday) && !followsName || before.Has(Determiner)
}
