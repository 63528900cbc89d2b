package es

import "github.com/dstgen/dstgen/internal/lang/clauses"

var clauseWords = clauses.Language{
	{Role: clauses.Negation, Phrases: list{
		"sin", "en vez de", "en vez del", "en lugar de", "en lugar del", "excepto", "salvo", "aparte de", "nada de",
		"nada muy", "nada demasiado", "menos el", "menos la", "menos los", "menos las", "olvida", "olvídate de", "descarta",
		"quita", "menos", "antes que", "mejor que",
	}},
	{Role: clauses.Negation | clauses.Or, Phrases: list{"ni"}},
	{Role: clauses.NegatedVerb, Phrases: list{
		"nunca", "jamás", "tampoco", "ningún", "ninguna", "ninguno", "odio", "detesto", "evitar", "alérgico", "alérgica",
		"harto de", "harta de", "nadie", "ni hablar", "mejor no", "de ninguna manera", "ni loco", "ni loca", "ni de broma",
	}},
	{Role: clauses.No | clauses.NegatedVerb, Phrases: list{"no"}},
	{Role: clauses.NegatedVerb | clauses.Opener, Phrases: list{"que no"}},
	{Role: clauses.No, Phrases: list{"nop", "nope"}},
	{Role: clauses.Fault, Phrases: list{
		"incorrecto", "incorrecta", "imposible", "fatal", "descartado", "descartada", "error", "demasiado caro",
		"demasiado lejos", "muy caro", "muy lejos", "asqueroso",
	}},
	{Role: clauses.Fault | clauses.Complaint, Phrases: list{
		"mal", "malo", "mala", "difícil", "complicado", "problema", "horrible", "terrible", "justo", "demasiado tarde",
		"demasiado pronto", "demasiado temprano", "muy tarde", "muy pronto", "muy temprano", "cancelado",
	}},
	{Role: clauses.Fault | clauses.Verb, Phrases: list{
		"imposible", "descartado", "ni loco", "ni loca", "ni de broma", "ni pensarlo", "para nada", "de ninguna manera",
		"olvídate", "olvídalo",
	}},
	{Role: clauses.Busy, Phrases: list{
		"ocupado", "ocupada", "liado", "liada", "lleno", "completo", "tengo planes", "tenemos planes",
	}},
	{Role: clauses.Fit, Phrases: list{
		"bien", "bueno", "genial", "perfecto", "ideal", "vale", "ok", "correcto", "posible", "libre", "disponible",
		"estupendo", "por favor", "porfa", "gracias",
	}},
	{Role: clauses.Fit | clauses.Verb, Phrases: list{
		"puedo", "podemos", "puede", "viene", "va", "sirve", "conviene", "funciona", "cuadra",
	}},
	{Role: clauses.Fit | clauses.Condition | clauses.Opener | clauses.Embedding, Phrases: list{"si"}},
	{Role: clauses.Wish, Phrases: list{
		"quiero", "queremos", "quería", "quisiera", "querría", "gustaría", "gusta", "necesito", "necesitamos", "prefiero",
		"preferimos", "preferiría", "apetece", "busco", "buscamos", "reservar", "reserva", "pedir", "dame", "ponme",
		"qué tal", "y si", "digamos", "pongamos", "que sea", "preferiblemente", "kiero",
	}},
	{Role: clauses.Correction, Phrases: list{
		"perdón", "perdona", "perdone", "disculpa", "disculpe", "espera", "espere", "uy", "ups", "digo", "quiero decir",
		"quería decir", "quise decir", "mejor dicho", "o mejor", "más bien", "en realidad", "pensándolo bien",
		"me equivoqué", "me he equivocado", "corrijo", "sino",
	}},
	{Role: clauses.Change, Phrases: list{
		"mejor", "cambia", "cambiar", "cambie", "cámbialo", "cámbiala", "cámbielo", "pásalo", "mover", "muévelo",
		"en su lugar", "al final",
	}},
	{Role: clauses.Addition, Phrases: list{"también", "además", "añade", "añadir", "agrega", "agregar"}},
	{Role: clauses.Condition, Phrases: list{"no sé si", "igual voy", "puede que", "a lo mejor", "dudo"}},
	{Role: clauses.Condition | clauses.Opener | clauses.Embedding, Phrases: list{"a menos que", "en caso de", "por si"}},
	{Role: clauses.Comparison, Phrases: list{"más que", "menos que", "parecido a", "parecido al", "comparado con"}},
	{Role: clauses.Past, Phrases: list{
		"tuve", "tenía", "fui", "fuimos", "vine", "vi", "comí", "probé", "visité", "compré", "pagué", "pedí", "reservé",
		"la última vez", "pasó", "empezó", "perdí", "llegué", "estuve", "estuvimos",
	}},
	{Role: clauses.Past | clauses.Verb, Phrases: list{"fue", "era", "estaba", "estuvo"}},
	{Role: clauses.Circumstance, Phrases: list{
		"llamé", "escribí", "hablé", "me dijo", "recomendó", "trabajo", "trabaja", "trabajando", "de vacaciones", "de viaje",
		"fuera", "reunión", "turno", "cumple", "años", "llueve", "lloviendo", "nieva", "qué día llevo", "cómo estás",
		"normalmente", "suelo", "vive",
	}},
	{Role: clauses.Having | clauses.Subject, Phrases: list{"tengo", "tenemos"}},
	{Role: clauses.ThirdParty | clauses.Subject, Phrases: list{"ella", "ellos", "ellas"}},
	{Role: clauses.ThirdParty | clauses.Light, Phrases: list{"mi", "mis", "nuestro", "nuestra", "su", "sus"}},
	{Role: clauses.Subject | clauses.Light, Phrases: list{"yo", "nosotros"}},
	{Role: clauses.Opener, Phrases: list{
		"pero", "aunque", "sin embargo", "porque", "ya que", "mientras", "donde", "cuando", "cuál", "cómo", "siempre que",
	}},
	{Role: clauses.Opener | clauses.Light, Phrases: list{"solo", "entonces"}},
	{Role: clauses.Conclusion, Phrases: list{"así que", "por eso", "por lo tanto", "en ese caso"}},
	{Role: clauses.Embedding, Phrases: list{"creo", "pienso", "supongo", "saber", "ver", "mira", "preguntar", "dime"}},
	{Role: clauses.Verb, Phrases: list{
		"es", "son", "está", "están", "estoy", "estamos", "ser", "estar", "sea", "sería", "será", "estaría", "iría",
		"vendría", "podría", "parece", "suena", "queda", "resulta", "hay", "ir", "venir",
	}},
	{Role: clauses.Or, Phrases: list{"o", "u", "o bien", "si no"}},
	{Role: clauses.And, Phrases: list{"y", "e", "así como"}},
	{Role: clauses.Purpose, Phrases: list{"para"}},
	{Role: clauses.Light, Phrases: list{
		"el", "la", "los", "las", "un", "una", "unos", "unas", "en", "a", "al", "de", "del", "para", "por", "sobre", "hacia",
		"ahora", "muy", "tan", "bastante", "demasiado", "realmente", "quizá", "quizás", "tal vez", "seguramente",
		"probablemente", "un poco", "algo", "este", "ese", "esa", "eso", "lo", "me", "nos", "le", "se", "que", "ya", "eh",
		"pues", "oh", "ah", "tarde", "noche", "la mañana", "desde", "hasta", "pa", "q", "nada", "esta tarde", "esta noche",
	}},
	{Role: clauses.Idle, Phrases: list{
		"por qué no", "no solo", "o no", "o así", "si es posible", "si se puede", "si puede ser", "no hay problema",
		"sin problema", "sin prisa", "no olvides", "no te olvides", "no se olvide", "no sé", "ni idea", "nada más",
		"sin duda", "al menos", "por lo menos", "más o menos", "menos de", "menos mal", "no hay algo", "no hay nada",
		"no hay otro", "no hay uno", "no tienen algo", "no tienen nada", "no tienes algo", "no tienes nada",
	}},
}
