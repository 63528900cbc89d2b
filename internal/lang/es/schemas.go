package es

import "github.com/dstgen/dstgen/internal/lang"

var schemaWords = lang.SchemaWords{
	Concepts: schemaConcepts,
	Parties: []lang.PartySize{
		{Size: 1, Phrases: list{
			"solo yo", "yo solo", "yo sola", "solo para mí", "para mí solo", "para mí sola", "voy solo", "voy sola",
			"viajo solo", "viajo sola",
		}},
		{Size: 2, Phrases: list{"nosotros dos", "nosotras dos"}},
	},
	Thesaurus: []list{
		{"hotel", "alojamiento", "hospedaje", "habitación"},
		{"restaurante", "sitio para comer", "mesa"},
		{"vuelo", "avión"},
		{"coche", "carro", "auto"},
		{"billete", "boleto", "pasaje"},
		{"médico", "doctor", "doctora"},
		{"internet", "wifi"},
		{"aparcamiento", "estacionamiento", "parking"},
		{"equipaje", "maleta"},
		{"mascota", "perro", "gato"},
	},
	EmptyWords: list{
		"el", "la", "los", "las", "un", "una", "de", "del", "para", "por", "a", "al", "en", "con", "y", "o", "si", "es",
		"son", "está", "hay", "tiene", "que", "cuál", "dónde", "cuándo", "quién", "cómo", "cuántos", "cuántas", "no", "se",
		"su", "sus", "lo", "número", "num", "usuario", "permitido", "disponible", "deseado", "deseada", "has", "is",
	},
	NameEnding: "nombre",
	CountOf:    "número de ",
	DateParts:  lang.DateParts{Day: "día", Month: "mes", Year: "año"},
	Singular:   inflectionSingular,
}

var schemaConcepts = []lang.Concept{
	{
		Types: lang.Texts | lang.Enums,
		Like:  "from",
		Keys:  list{"origen", "desde", "salida", "recogida", "procedencia"},
		Cues: list{
			"desde _", "de _", "del _", "salgo de _", "salir de _", "saliendo de _", "recoja en _", "recojan en _",
			"recoger en _", "recógeme en _", "recogerme en _", "recogida en _", "estoy en _", "estamos en _", "origen",
			"punto de partida",
		},
		Role: lang.Origin,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "to",
		Keys:  list{"destino", "hasta", "llegada"},
		Cues: list{"a _", "al _", "hasta _", "hacia _",
			"para el _", "para la _", "destino _", "ir a _", "ir al _", "destino"},
		WeakCues: list{"para _"},
		Role:     lang.Destination,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "city",
		Keys:  list{"ciudad", "zona", "ubicación", "lugar", "barrio", "región", "distrito", "localidad"},
		Cues: list{
			"en _", "cerca de _", "cerca del _", "por _", "zona _", "zona", "barrio", "ubicación", "parte de la ciudad",
		},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "name",
		Keys:  list{"nombre", "título"},
		Cues:  list{"llamado _", "llamada _", "se llama _", "nombre _"},
	},
	{
		Types: lang.Texts,
		Like:  "number",
		Keys:  list{"número", "id", "pin"},
		Role:  lang.Identifier,
	},
	{
		Types: lang.Texts,
		Like:  "registration",
		Keys:  list{"matrícula", "placa"},
		Cues:  list{"matrícula", "placa"},
	},
	{
		Types: lang.Dates,
		Like:  "birth",
		Keys:  list{"nacimiento"},
		Cues:  list{"nací ... _", "fecha de nacimiento", "cumpleaños"},
		Role:  lang.Birth,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "recipient",
		Keys:  list{"destinatario", "beneficiario"},
		Cues:  list{"a _", "para _"},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "allergen",
		Keys:  list{"alérgeno", "alérgenos", "alergia", "alergias"},
		Cues: list{
			"alérgico a _", "alérgica a _", "alérgicos a _", "alérgico al _", "alérgica al _", "alérgicos al _", "alergia a _",
			"alergia al _", "alergias",
		},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "food",
		Keys:  list{"comida", "cocina"},
		Cues:  list{"comida _", "cocina _", "restaurante _", "comida", "cocina", "tipo de comida"},
	},
	{
		Types: lang.Times,
		Like:  "leave",
		Keys:  list{"salida", "recogida"},
		Cues: list{
			"salir ... _", "salgo ... _", "salga ... _", "salida ... _", "recoger ... _", "después de _", "a partir de _",
			"desde _", "hora de salida",
		},
		Bounds: list{"antes de _", "_ o más tarde"},
	},
	{
		Types: lang.Times,
		Like:  "start",
		Keys:  list{"inicio", "comienzo"},
		Cues:  list{"empezar ... _", "empieza ... _", "desde _", "de _"},
	},
	{
		Types: lang.Times,
		Like:  "arrive",
		Keys:  list{"llegada", "fin", "final", "hasta"},
		Cues: list{
			"llegar ... _", "llegue ... _", "llegada ... _", "estar allí ... _", "hasta _", "como muy tarde _",
			"hora de llegada",
		},
		WeakCues: list{"antes de _"},
		Bounds:   list{"_ o antes", "_ como muy tarde"},
	},
	{
		Types: lang.Dates,
		Like:  "start",
		Keys:  list{"inicio", "comienzo", "entrada", "llegada", "ida", "recogida", "desde"},
		Cues: list{
			"desde _", "del _", "de _", "a partir del _", "entrada ... _", "ida ... _", "llego ... _", "llegamos ... _",
			"empieza ... _",
		},
	},
	{
		Types: lang.Dates,
		Like:  "end",
		Keys:  list{"fin", "final", "vuelta", "regreso", "devolución", "hasta"},
		Cues:  list{"hasta _", "al _", "vuelta ... _", "volver ... _", "vuelvo ... _", "regreso ... _", "termina ... _"},
	},
	{
		Types: lang.Counts,
		Like:  "people",
		Keys: list{
			"personas", "huéspedes", "invitados", "pasajeros", "viajeros", "comensales", "plazas", "asientos", "billetes",
			"boletos", "entradas", "adultos", "asistentes", "participantes", "grupo",
		},
		Cues: list{
			"para _", "_ persona", "_ huésped", "_ invitado", "_ adulto", "_ pasajero", "_ comensal", "_ plaza", "_ billete",
			"_ entrada", "_ pax", "somos _", "seremos _", "seríamos _", "vamos _", "grupo de _", "mesa para _", "personas",
		},
		Role: lang.Party,
	},
	{
		Types: lang.Counts,
		Like:  "stay",
		Keys:  list{"noches", "días", "estancia"},
		Cues:  list{"_ noche", "_ día"},
	},
	{
		Types: lang.Counts,
		Like:  "mileage",
		Keys:  list{"kilometraje", "distancia"},
		Cues:  list{"_ km", "_ kilómetro"},
	},
	{
		Types: lang.Counts,
		Like:  "age",
		Keys:  list{"edad"},
		Cues:  list{"_ años"},
	},
	{
		Types: lang.Counts,
		Like:  "temperature",
		Keys:  list{"temperatura"},
		Cues:  list{"_ grado"},
	},
	{
		Types: lang.Counts,
		Like:  "stars",
		Keys:  list{"estrellas", "valoración"},
		Cues:  list{"_ estrella", "estrellas", "valoración"},
	},
	{
		Types: lang.Counts,
		Like:  "count",
		Keys:  list{"cantidad", "unidades"},
		Cues:  list{"_ unidad", "quiero _", "que sean _"},
	},
	{
		Types: lang.AnyType,
		Like:  "price",
		Keys:  list{"precio", "tarifa", "coste", "costo"},
		Cues: list{
			"va a costar", "cuánto cuesta", "cuánto vale", "cuánto es", "cuánto sale", "cuesta", "precio", "coste", "costo", "tarifa",
		},
	},
	{
		Types: lang.AnyType,
		Like:  "price range",
		Keys:  list{"rango de precios"},
		Cues:  list{"precio", "rango de precios", "presupuesto"},
	},
	{
		Types: lang.AnyType,
		Like:  "phone",
		Keys:  list{"teléfono", "móvil", "celular"},
		Cues:  list{"teléfono", "número de teléfono", "móvil", "celular", "su número", "contacto"},
	},
	{
		Types: lang.AnyType,
		Like:  "address",
		Keys:  list{"dirección", "domicilio"},
		Cues:  list{"dirección", "dónde está", "dónde queda"},
	},
	{
		Types: lang.AnyType,
		Like:  "postcode",
		Keys:  list{"postal", "cp"},
		Cues:  list{"código postal", "cp"},
	},
	{
		Types: lang.AnyType,
		Like:  "duration",
		Keys:  list{"duración"},
		Cues:  list{"cuánto dura", "cuánto tarda", "duración"},
	},
	{
		Types: lang.AnyType,
		Like:  "reference",
		Keys:  list{"referencia", "localizador"},
		Cues:  list{"referencia", "localizador", "número de reserva"},
	},
}
