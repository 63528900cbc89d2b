package es

import "strings"

// consentCommands has the orders to tú and to usted of the verbs whose stems change. Others that end alike do the same.
var consentCommands = []struct{ infinitive, familiar, formal string }{
	{"pedir", "pide", "pida"},
	{"ferir", "fiere", "fiera"},
	{"ducir", "duce", "duzca"},
	{"seguir", "sigue", "siga"},
	{"elegir", "elige", "elija"},
	{"poner", "pon", "ponga"},
	{"hacer", "haz", "haga"},
	{"traer", "trae", "traiga"},
	{"volver", "vuelve", "vuelva"},
	{"mover", "mueve", "mueva"},
	{"cender", "ciende", "cienda"},
	{"cerrar", "cierra", "cierre"},
	{"novar", "nueva", "nueve"},
	{"probar", "prueba", "pruebe"},
	{"car", "ca", "que"},
	{"gar", "ga", "gue"},
	{"zar", "za", "ce"},
	{"ger", "ge", "ja"},
	{"ar", "a", "e"},
	{"er", "e", "a"},
	{"ir", "e", "a"},
}

// consentVerbForms returns the infinitive and the orders to tú, usted and vos, each with the pronouns that may join it.
// A lone "me" is none of those, since "llámame" and "mándame" ask for something else.
func consentVerbForms(infinitive string) (forms []string) {
	for _, c := range consentCommands {
		stem, ok := strings.CutSuffix(infinitive, c.infinitive)
		if !ok {
			continue
		}
		for _, form := range (list{infinitive, stem + c.familiar, stem + c.formal, strings.TrimSuffix(infinitive, "r")}) {
			for _, pronouns := range (list{"", "lo", "la", "los", "las", "melo", "mela", "melos", "melas", "noslo", "nosla"}) {
				forms = append(forms, form+pronouns)
			}
		}
		return forms
	}
	return nil
}
