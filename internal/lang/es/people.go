package es

import "github.com/dstgen/dstgen/internal/lang"

var peopleWords = lang.PeopleWords{
	Nouns:       peopleNouns,
	Articles:    list{"un", "una"},
	Possessives: list{"mi", "mis", "nuestro", "nuestra", "su", "sus", "el", "la", "los", "las"},
	Modifiers:   list{"de", "mejor", "buen", "buena"},
	Tails:       list{"pequeño", "pequeña", "mayor", "menor", "más"},
	Ages:        list{"de", "menores de", "mayores de"},
	AgeUnits:    list{"años", "meses"},
	Bringing:    list{"con", "llevo", "traigo"},
	Beneficiary: list{"para"},

	GivenName:  list{"nombre de pila", "primer nombre"},
	FamilyName: list{"apellido"},
	WholeName:  list{"nombre completo", "nombre y apellido"},
	Titles:     list{"señor", "señora", "señorita", "sr", "sra", "srta", "don", "doña", "dr", "dra", "doctor", "doctora"},
	Particles:  list{"de", "del", "la", "las", "los", "san", "van", "von", "da", "di"},
	Suffixes:   list{"jr", "hijo"},
	SecondGivenNames: list{
		"maría", "josé", "luis", "carlos", "antonio", "manuel", "isabel", "carmen", "jesús", "pablo", "miguel", "ángel",
	},
	NameLeads:   list{"para", "nombre de", "soy", "habla"},
	NameSequels: list{"al habla", "es mi"},
	PlaceWords: list{
		"calle", "avenida", "plaza", "paseo", "camino", "carretera", "estación", "aeropuerto", "restaurante", "café", "bar",
		"hotel", "hostal", "centro", "cumpleaños", "día", "noche",
	},
}

var peopleNouns = []lang.PersonNoun{
	{Kind: lang.Speaker, Size: 1, Words: list{"conmigo"}},
	{Kind: lang.Speaker | lang.Subject, Size: 1, Words: list{"yo"}},
	{Kind: lang.Speaker, Size: 2, Words: list{"nosotros dos", "nosotras dos"}},
	{Kind: lang.Adult, Size: 1, Words: list{"adulto", "adulta"}},
	{Kind: lang.Anybody, Size: 1, Words: list{"persona", "huésped", "invitado", "pasajero", "viajero", "comensal"}},
	{Kind: lang.Anybody, Words: list{"gente", "de nosotros"}},
	{Size: 1, Words: list{
		"hombre", "chico", "chica", "señora", "señor", "jubilado", "estudiante", "adolescente", "joven", "profesor",
	}},
	{Size: 2, Words: list{"matrimonio", "pareja"}},
	{Kind: lang.Child, Size: 1, Words: list{"niño", "niña", "bebé", "peque", "crío", "menor", "nene", "nena"}},
	{Kind: lang.Companion, Size: 1, Words: list{
		"mujer", "esposa", "marido", "esposo", "novio", "novia", "madre", "mamá", "padre", "papá", "hermano", "hermana",
		"hijo", "hija", "tío", "tía", "primo", "prima", "sobrino", "sobrina", "abuelo", "abuela", "nieto", "nieta", "suegro",
		"suegra", "amigo", "amiga", "vecino", "vecina", "compañero", "compañera", "colega", "jefe", "jefa", "acompañante",
		"mi pareja", "su pareja",
	}},
	{Kind: lang.Companion, Size: 2, Words: list{"padres", "suegros", "gemelos"}},
	{Kind: lang.Companion, Words: list{"familia", "equipo"}},
}
