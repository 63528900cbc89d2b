package es

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

// repairOrders returns the pattern for the forms that order some verbs done.
func repairOrders(infinitives ...string) string {
	var forms []string
	for _, infinitive := range infinitives {
		forms = append(forms, consentVerbForms(infinitive)...)
	}
	return strings.Join(forms, "|")
}

// repairGendered returns the pattern for some adjectives in either gender.
func repairGendered(stems ...string) string {
	var forms []string
	for _, stem := range stems {
		forms = append(forms, stem+"o", stem+"a")
	}
	return "(" + strings.Join(forms, "|") + ")"
}

var repairChoice = lang.ChoiceWords{
	Lead: "{<aside>|<wish>|(me|nos) (quedo|quedamos) con|(voy|vamos) con|elijo|escojo|tomo|me llevo|dame|deme|ponme|póngame|que sea|" +
		"(me|nos) (gusta|interesa|sirve|conviene) [más]|(me|nos) (va|viene) (bien|mejor)|digo|dije|quise decir|me refiero a|es|" +
		"sí|qué tal|sin duda|definitivamente|sino|<thanks>}",
	Tail: "{<polite>|(está|estaría|suena|(me|nos) (va|viene|parece|queda)) [muy] (bien|mejor|genial|perfecto|perfecta)|" +
		"es (mejor|perfecto|perfecta)|(me|nos) (gusta|sirve|conviene) [más]|creo|digo|claro|perdón|para (mí|nosotros)|" +
		"<of them>|de la lista}",
	Order:        "(" + repairOrders("reservar", "pedir", "comprar") + "|resérvame|resérveme|pídeme)",
	Link:         "para|a|en|y|con|pero|si|desde|porque|por favor|mañana|hoy",
	Refusal:      "no [quiero|me gusta|me sirve]|(cualquiera|todo) menos|en (vez|lugar) (de|del)",
	RefusalAfter: "[mejor|seguro que] (no|tampoco) [lo quiero|la quiero|puedo|(me|nos) (gusta|sirve|conviene|(va|viene) bien)]",
	Article:      "el|la|lo",
	Undated:      "la|lo",
	OmitsNoun:    true,
	Noun:         "<noun>|$thing|mismo|misma",
	Label:        "[el|la] (número|opción|num|nro) [número]",
	Ordinals: list{
		repairGendered("primer") + "|primer|1 (<raised>|ro|ra|er|ero|era)", repairGendered("segund") + "|2 (<raised>|do|da)",
		repairGendered("tercer") + "|tercer|3 (<raised>|ro|ra|er|ero|era)", repairGendered("cuart") + "|4 (<raised>|to|ta)",
		repairGendered("quint") + "|5 (<raised>|to|ta)", repairGendered("sext"), repairGendered("séptim"), repairGendered("octav"),
		repairGendered("noven"), repairGendered("décim"), repairGendered("undécim"), repairGendered("duodécim"),
	},
	Cardinals: list{
		"uno|1", "dos|2", "tres|3", "cuatro|4", "cinco|5", "seis|6", "siete|7", "ocho|8", "nueve|9", "diez|10", "once|11", "doce|12",
		"trece|13", "catorce|14", "quince|15", "dieciséis|16",
	},
	FromEnd: list{repairGendered("últim") + "|<the one> (de abajo|del final)", repairGendered("penúltim", "anteúltim")},
	Former:  "<the one> de arriba",
	Middle:  "<the one> (del medio|de en medio|de enmedio)",
	Latter:  "este último|esta última",
	None: "[no (quiero|me gusta|me sirve)] (ninguno|ninguna|ningún) [opción] [<of them>] [me (gusta|sirve|conviene|(va|viene) bien)]|" +
		"ni (uno|una|el uno|la una) ni [el|la] (otro|otra)",
	Any:      "cualquiera [<of them>]|(el|la) que (sea|quieras|quiera)|[me] da (igual|lo mismo) [cuál]|ambos|ambas",
	Earliest: "[<noun>] [de] más (temprano|temprana|pronto) [posible]|<the one> de antes",
	Latest:   "[<noun>] [de] más (tarde|tardío|tardía) [posible]",
	Least:    "[<noun>] (más " + repairGendered("pequeñ", "chic", "baj", "cort") + "|menor)",
	Most:     "[<noun>] (más (grande|" + repairGendered("alt", "larg") + ")|mayor)",
	Cheapest: "[<noun>] (más " + repairGendered("barat", "económic") + "|menos (caro|cara))",
	ThisWeek: "[<the one>|[el] <weekday>] [de] esta semana|este [<weekday>]|el más cercano",
	NextWeek: "[<the one>|[el] <weekday>] [de] la (semana (que viene|siguiente|próxima)|(próxima|otra|siguiente) semana)|el de después",
	DayParts: []lang.DayPart{
		// A bare "mañana" is tomorrow.
		{Pattern: "[<the one>] (de|por|en|a) la mañana|la mañana|am|a m", From: 0, To: 12},
		{Pattern: "pm|p m", From: 12, To: 24},
		{Pattern: "[<the one>] (de|por|en|a) [la] madrugada", From: 0, To: 7},
		{Pattern: "[<the one>] (del|al|a|de) mediodía", From: 12, To: 16},
		{Pattern: "[<the one>] (de|por|en|a) la tarde|la tarde|de tarde", From: 12, To: 21},
		{Pattern: "[<the one>] (de|por|en|a) la noche|[la|de] noche", From: 18, To: 5},
	},
	Dated: "[<the one>] [de|del|en]",
	Months: list{
		"enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre|setiembre", "octubre", "noviembre",
		"diciembre",
	},
	Weekdays: list{"domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"},
}

var repairChange = lang.ChangeWords{
	Lead: "{<aside>|<wish>|(<move>|" + repairOrders("hacer", "poner", "pasar", "reservar") + ") [<object>] [a]|que (sea|sean)|" +
		"(puede|podría) ser|qué tal|somos|seremos|serán|vamos a ser|al final|viene|vienen|llegamos|llego|llegaremos|nos quedamos|" +
		"sí|como|para|también|<thanks>}",
	Tail: "{<polite>|de lo (previsto|planeado)|(sería|estaría|es|está|(me|nos) (va|viene)) (mejor|bien)|también|perdón|(a|en) <object>}",
	Frames: []lang.Frame{
		{After: "más tarde|después", Sign: 1, Moves: lang.Moments},
		{After: "antes|más (temprano|pronto)", Sign: -1, Moves: lang.Moments},
		{Before: "<delay> <by>", After: "[más]", Sign: 1, Moves: lang.Moments},
		{Before: "<advance> <by>", After: "[más]", Sign: -1, Moves: lang.Moments},
		{Before: "<move> [<object>]", Moves: lang.Moments},
		{After: "[hacia|para|más] (adelante|atrás)|antes o después|más (tarde o más temprano|temprano o más tarde)", Moves: lang.Moments},
		{Before: "(el|al) día (siguiente|[de] después)", Amount: "1 día", Sign: 1, Moves: lang.Moments},
		{Before: "(el|al) día (anterior|[de] antes)|la víspera", Amount: "1 día", Sign: -1, Moves: lang.Moments},
		{Before: "[a] la semana (siguiente|[de] después)", Amount: "1 semana", Sign: 1, Moves: lang.Moments},
		{Before: "[a] la semana (anterior|[de] antes)", Amount: "1 semana", Sign: -1, Moves: lang.Moments},

		// "Otro día" and "otra hora" ask for a different one, so they need a "más" or a verb of adding.
		{
			Before: "[<add> [a]] (<one>|otro|otra) <units> (más|extra|adicional)|<add> [a] (<one>|otro|otra) <units>",
			Amount: "1", Sign: 1, Moves: lang.Sizes,
		},
		{Before: "<one> <units> menos|<subtract> [a] <one> <units>", Amount: "1", Sign: -1, Moves: lang.Sizes},
		{Before: "[<add> [a]] [otros|otras]", After: "<units> (más|extra|extras|adicionales)|más $unit", Sign: 1, Moves: lang.Sizes},
		{Before: "[<add> [a]] (otros|otras)|<add> [a]", After: "<units>", Sign: 1, Moves: lang.Sizes},
		{After: "<units> menos", Sign: -1, Moves: lang.Sizes},
		{Before: "<subtract> [a]", After: "<units>", Sign: -1, Moves: lang.Sizes},
		{Before: "<raise> [<object>] [en]", After: "<units> [más]", Sign: 1, Moves: lang.Sizes},
		{Before: "<lower> [<object>] [en]", After: "<units> [más]", Sign: -1, Moves: lang.Sizes},
		{After: "<units> más (alto|alta)|$unit más (caliente|fuerte|arriba)", Sign: 1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> más (bajo|baja)|$unit más (frío|fresco|abajo)", Sign: -1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> más (barato|barata)", Sign: -1, Moves: lang.Prices},
		{After: "<units> más (largo|larga)", Sign: 1, Moves: lang.Lengths},
		{Before: "<lengthen> <by>", After: "<units> [más]", Sign: 1, Moves: lang.Lengths},
		{After: "<units> más (corto|corta)", Sign: -1, Moves: lang.Lengths},
		{Before: "<shorten> <by>", After: "<units>", Sign: -1, Moves: lang.Lengths},
	},
	Signs: "más|menos|después|antes|adelante|atrás|siguiente|anterior|víspera|extra|extras|adicional|adicionales|otros|otras|" +
		"<delay>|<advance>|<move>|<add>|<subtract>|<raise>|<lower>|<lengthen>|<shorten>",
	Uneven: "mes|meses|año|años|hábil|hábiles|laborable|laborables",
	Measures: [][]string{
		{"persona", "huésped", "huéspedes", "invitado", "comensal", "pasajero", "viajero", "adulto", "plaza", "asiento", "gente"},
		{"invitado", "persona", "huésped", "huéspedes", "comensal"},
		{"comensal", "persona", "invitado"},
		{"grado", "temperatura", "calefacción", "termostato"},
		{"noche", "estancia", "estadía", "día"},
		{"día", "estancia", "estadía", "noche"},
		{"euro", "precio", "importe", "monto", "presupuesto"},
	},
}
