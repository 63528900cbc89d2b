package es

import "github.com/dstgen/dstgen/internal/lang/values"

var valueWords = values.Language{
	Tables: [][]values.Entry{
		valueSmallWords, valueNumbers, valueCalendar, valueClock, valueAnswers, valueBounds, valueUnmeant, valuePeriods,
	},
	Holidays:     valueHolidays,
	Zones:        valueZones,
	Currencies:   valueCurrencies,
	Regions:      valueRegions,
	CommonCodes:  list{"USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "MXN", "ARS", "CLP", "COP", "UYU", "BRL"},
	ZoneEndings:  list{"T", "ST", "DT"},
	NameArticles: list{"el", "la", "los", "las"},
	Accented:     list{"está", "esté", "él", "dé"},

	DecimalApostrophe:  true,
	Compounds:          true,
	OrdinalsAdd:        true,
	EndingsTouch:       true,
	CardinalDays:       true,
	DayBeforeMonth:     true,
	ArticleBeforeShift: true,
	OmitsArticles:      true,
	DigitsBeforeHour:   true,
	StrictWeekdays:     true,
	FromStartsStay:     true,
	FollowsRegion:      true,
}

// valueGenders returns each stem in the masculine and the feminine.
func valueGenders(stems ...string) (forms list) {
	for _, stem := range stems {
		forms = append(forms, stem+"o", stem+"a")
	}
	return forms
}

// valuePlurals is like valueGenders, for the plural.
func valuePlurals(stems ...string) (forms list) {
	for _, stem := range stems {
		forms = append(forms, stem+"os", stem+"as")
	}
	return forms
}

var valueSmallWords = []values.Entry{
	{Class: values.The, Words: list{"el", "la"}},
	{Class: values.The, Keyword: values.Plural, Words: list{"los", "las"}},
	{Class: values.HourArticle, Words: list{"las", "alas"}},
	{Class: values.HourArticle, Value: 1, Words: list{"la"}},
	{Class: values.And, Words: list{"y"}},
	{Class: values.Of, Words: list{"de", "del"}},
	{Class: values.In, Words: list{"en", "dentro de", "de aquí a", "de aquí en"}},
	{Class: values.On, Words: list{"en", "al"}},
	{Class: values.At, Words: list{"a", "al", "@"}},
	{Class: values.For, Words: list{"para", "pa", "por", "durante"}},
	{Class: values.WithThe, Words: list{"al", "del", "antes del", "después del", "a partir del"}},
	{Class: values.BeforePart, Words: list{"por", "de", "del"}},
	{Class: values.Filler, Words: list{
		"eh", "em", "mm", "mmm", "ah", "oh", "pues", "bueno", "a ver", "o sea", "por favor", "porfavor", "porfa", "xfa",
		"gracias", "muchas gracias", "mil gracias", "señor", "señora", "solo", "solamente", "entonces", "hola", "buenas",
		"buenos días", "buen día", "buenas tardes", "buenas noches", "en realidad", "temprano",
		"tempranito", "a primera hora", "faltan",
	}},
	{Class: values.Filler, Keyword: values.Function, Words: list{
		"es", "son", "somos", "sería", "serían", "seremos", "que sea", "que sean", "digamos", "pongamos", "quiero",
		"quisiera", "me gustaría", "prefiero",
	}},
	{Class: values.Hedge, Words: list{
		"aproximadamente", "aprox", "más o menos", "alrededor de", "alrededor del", "cerca de", "en torno a", "a eso de",
		"sobre", "hacia", "como", "tipo", "unos", "unas", "o así", "exactamente", "justo", "en punto", "quizá", "quizás",
		"tal vez", "a lo mejor", "probablemente", "preferiblemente", "mejor", "idealmente", "creo", "creo que", "qué tal",
		"si es posible", "si puede ser", "si se puede", "a ser posible", "de ser posible", "ok", "okay", "vale",
		"en total",
		"entero", "entera", "enteros", "enteras", "mismo", "misma",
	}},
	{Keyword: values.Abbreviation, Words: list{"av", "avda", "aprox", "min", "seg", "hs", "hrs", "máx"}},
	{Keyword: values.Possessive, Words: list{"mi", "tu", "su", "nuestro", "nuestra", "calle", "avenida", "av", "avda", "plaza", "colonia"}},
	{Keyword: values.Function, Words: list{
		"un", "una", "y", "o", "u", "pero", "si", "a", "al", "en", "para", "por", "con", "sin", "de", "del", "desde",
		"hasta", "entre", "el", "la", "los", "las", "lo", "le", "me", "te", "se", "nos", "que", "porque", "cuando", "está",
		"están", "estaría", "será", "era", "va", "viene", "vendría", "puede", "puedo", "podría", "podemos", "queremos",
		"necesito", "tengo", "tiene", "tienen", "hay", "yo", "nosotros", "usted", "mi", "su", "también", "no", "ya",
		"aquí", "allí", "libre", "disponible", "salgo", "salimos", "llego", "llegamos", "voy", "vamos",
		"sino", "cada", "cada uno", "cada una",
	}},
	{Keyword: values.Counted, Words: list{
		"persona", "personas", "pax", "adulto", "adultos", "adulta", "niño", "niños", "niña", "niñas", "bebé", "bebés",
		"comensal", "comensales", "huésped", "huéspedes", "pasajero", "pasajeros", "invitados", "estrella", "estrellas",
		"sola", "unidad", "unidades", "por ciento", "grados", "kilo", "kilos", "km", "metros", "litro", "litros", "plazas",
		"entradas", "billetes", "boletos", "habitaciones", "mesas", "pizzas", "maletas", "opciones", "veces",
		"chicas", "chicos", "amigas", "amigos", "señoras", "mujeres", "piso", "planta", "cumpleaños", "aniversario",
	}},
	// These have a number or a day in them, and mean none.
	{Words: list{
		"santo domingo", "hoy en día", "por medio de", "en medio", "término medio",
		"media pensión", "un momento", "una vez",
		"cada mañana", "al mar", "del mar", "el mar",
	}},
}

var valueAnswers = []values.Entry{
	{Keyword: values.Answer, Value: 1, Words: list{
		"sí", "sip", "sii", "siii", "s", "claro", "claro que sí", "que sí", "vale", "ok", "okay", "okey", "o k",
		"de acuerdo", "por supuesto", "desde luego", "correcto", "es correcto", "exacto", "exactamente", "eso es",
		"así es", "efectivamente", "cierto", "es cierto", "verdadero", "afirmativo", "perfecto", "genial", "bien",
		"muy bien",
		"está perfecto", "va", "está bien", "me parece bien", "me va bien", "me viene bien", "dale", "venga", "adelante", "sale",
		"listo", "seguro", "sin duda", "sin problema", "cómo no", "por qué no", "con gusto", "ajá", "true", "yes", "👍",
	}},
	{Keyword: values.Answer, Value: 0, Words: list{
		"no", "nop", "nope", "noo", "nel", "n", "que no", "qué va", "para nada", "en absoluto", "de ninguna manera",
		"de ningún modo", "ni hablar", "claro que no", "por supuesto que no", "desde luego que no", "mejor no",
		"creo que no", "no creo", "la verdad es que no", "pues no", "negativo", "falso", "incorrecto", "no es correcto",
		"no es así", "no está bien", "no hace falta", "no es necesario", "nunca", "jamás", "tampoco",
		"está mal", "false", "👎",
	}},
	{Keyword: values.Homonym, Words: list{
		"claro", "vale", "correcto", "exacto", "exactamente", "cierto", "verdadero", "perfecto", "genial", "listo",
		"sin problema", "con gusto", "true", "nunca", "jamás", "tampoco", "falso", "incorrecto", "negativo", "false",
	}},
	{Keyword: values.OpensClause, Words: list{
		"va",
		"sí", "s", "no", "n", "que no", "que sí", "mejor no", "pues no", "no creo", "creo que no", "bien", "seguro",
		"sale", "venga", "adelante", "eso es", "cómo no", "por qué no",
	}},
	// These phrases keep the part that one of their words plays.
	{Keyword: values.Function, Words: list{
		"está bien", "me parece bien", "me va bien", "me viene bien", "de acuerdo", "es correcto", "que no", "que sí",
		"perfecto", "bien", "sale",
	}},
	{Keyword: values.Function, Words: list{"está perfecto", "está mal"}},
	{Keyword: values.Not, Words: list{"que no", "mejor no", "pues no", "creo que no", "nunca", "jamás", "tampoco"}},
}
