package es

import "github.com/dstgen/dstgen/internal/lang/formats"

var formatNames = []formats.Entry{
	{Class: formats.Namelike, Words: list{
		"el", "la", "los", "las", "bueno", "buenas", "claro", "vale", "más", "mesa", "casa", "amigo", "nuevo", "nueva", "paso",
		"día", "días", "mira", "ve", "di", "da", "al", "su", "lo", "le", "he", "ha", "han", "mi", "salvo", "seguro", "segura",
		"marca", "padre", "cuesta", "soles", "vía",
	}},
	{Class: formats.Given, Words: list{"mesa", "cuesta", "segura"}},
	{Class: formats.Particle, Words: list{
		"de", "del", "de la", "de los", "de las", "y", "i", "da", "do", "dos", "di", "van", "von", "ben", "bin",
	}},
	{Class: formats.Title, Words: list{"señor", "señora", "señorita", "don", "doña"}},
	{Class: formats.Abbreviation, Words: list{
		"sr", "sra", "srta", "dr", "dra", "dña", "lic", "ing", "prof", "jr", "mª", "fco", "sta", "sto", "gral", "tel", "telf",
		"tfno", "núm", "nro", "ref", "cód",
	}},
	{Class: formats.NameSuffix, Words: list{"jr", "júnior"}},
	{Class: formats.NameLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"nombre es", "nombre sería", "nombre completo es", "apellido es", "apellidos son",
	}},
	{Class: formats.NameLead | formats.Copula | formats.Subject, Words: list{"me llamo", "me apellido"}},
	{Class: formats.NameLead | formats.Intro | formats.Subject | formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"a nombre de", "al nombre de", "a nombre del", "bajo el nombre de", "con el nombre de",
	}},
	{Class: formats.LooseNameLead | formats.Copula, Words: list{
		"soy", "soy el", "soy la", "habla", "le habla", "te habla", "habla el", "habla la", "le habla el", "le habla la",
	}},
	{Class: formats.LooseNameLead | formats.Intro, Words: list{"de parte de", "me dicen", "me llaman"}},
}

var formatAddresses = []formats.Entry{
	{Class: formats.AddressLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.Email, formats.Address}, Words: list{
		"dirección es", "dirección sería",
	}},
	{Class: formats.AddressLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.Address}, Words: list{
		"domicilio es", "dirección de entrega es", "dirección de envío es",
	}},
	{Class: formats.AddressLead | formats.Intro | formats.Subject, Words: list{"vivo en", "vivimos en", "resido en"}},
	{Class: formats.Linking, Words: list{
		"el", "la", "los", "las", "de", "del", "de la", "de los", "de las", "y", "en", "en el", "con", "entre", "junto a",
		"frente a",
	}},
	{Class: formats.Within, Words: list{"en"}},
	{Class: formats.StreetFirst, Words: list{
		"calle", "c", "cl", "cll", "avenida", "av", "avda", "avd", "paseo", "pº", "plaza", "pza", "pl", "plazuela",
		"carretera", "ctra", "camino", "ronda", "rambla", "travesía", "glorieta", "pasaje", "callejón", "bulevar", "boulevard",
		"blvd", "carrera", "cra", "kr", "calzada", "jirón", "jr", "vía", "carrer", "passeig", "rúa", "apartado",
		"apartado de correos", "apartado postal",
	}},
	{Class: formats.StreetName, Words: list{"gran vía", "la rambla", "las ramblas"}},
	{Class: formats.Abbreviation, Words: list{
		"cl", "cll", "av", "avda", "avd", "pza", "pl", "ctra", "blvd", "cra", "izq", "izda", "izqda", "dcha", "der", "esc",
		"pta", "dpto", "depto", "apto", "int", "col", "urb", "edif",
	}},
	{Class: formats.PlacePrefix, Words: list{"san", "santa", "santo"}},
	{Class: formats.HouseNumber, Words: list{"número", "núm", "nro", "nº", "n", "km", "kilómetro"}},
	{Class: formats.NoNumber, Words: list{"sin número", "sn", "s"}},
	{Class: formats.Premises, Words: list{
		"apartado", "apartado de correos", "apartado postal", "piso", "planta", "puerta", "pta", "portal", "escalera", "esc",
		"bloque", "edificio", "edif", "torre", "local", "bis", "bajo", "ático", "entresuelo", "sótano", "izquierda", "izq",
		"izda", "izqda", "derecha", "dcha", "der", "departamento", "depto", "dpto", "apartamento", "apto", "interior", "int",
		"colonia", "col", "barrio", "urbanización", "urb", "polígono", "nave", "manzana", "lote", "primero", "primer",
		"primera", "segundo", "segunda", "tercero", "tercer", "tercera", "cuarto", "cuarta", "quinto", "quinta", "sexto",
		"séptimo", "octavo",
	}},
	{Class: formats.Calendar, Words: list{
		"lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo", "enero", "febrero", "marzo", "abril", "mayo",
		"junio", "julio", "agosto", "septiembre", "setiembre", "octubre", "noviembre", "diciembre",
	}},
	{Class: formats.OrdinalEnding, Words: list{"º", "ª", "er", "ro", "do", "to"}},
}
