package es

import "github.com/dstgen/dstgen/internal/lang"

// consentAsides are what may stand beside a yes: courtesy, a question, and a request to another service.
var consentAsides = []lang.Rule{
	{Name: "courtesy", Patterns: list{
		"<please>", "<thanks>", "<farewell>", "$smile", "$refusal [<object>]", "señor|señora|señorita|amigo|amiga",
		"[eres|es usted|sos] muy amable", "qué amable", "(te|se) lo agradezco [mucho]", "[me] (has|ha) ayudado mucho",
		"sin cambios", "nada que cambiar", "qué (ganas|ilusión)", "lo antes posible", "cuanto antes",
	}},
	{Name: "please", Patterns: list{"por (favor|fa)", "porfa", "si (eres|es|sos) tan amable"}},
	{Name: "thanks", Patterns: list{
		"[muchas|muchísimas|mil] gracias [de nuevo|de antemano|por todo|por (la|tu|su) (ayuda|atención)|por ayudarme]",
	}},
	{Name: "farewell", Patterns: list{
		"adiós", "chao", "hasta (luego|pronto)", "nos vemos", "[un] saludo", "saludos", "[que (tengas|tenga) [un]] (buen|lindo) día",
		"[eso] (es|sería) todo", "nada más",
	}},

	// A comma ends a question, so that what follows must be accounted for by itself.
	{Name: "question", Patterns: list{
		"{y|ah|oye|oiga|por cierto|una pregunta|,} [¿] [y] <opener> {<asked>} [?] {[,] [¿] y [¿] <asked> {<asked>} [?]}",
		// Without its marks, a question that has no word of asking could be a statement.
		"[y] ¿ [y] (tiene|tienen|hay|incluye|es|está|aceptan|admiten) <asked> {<asked>} ?",
		"[y] (tiene|tienen|hay|incluye|aceptan|admiten) <asked> {<asked>} ?",
	}},
	{Name: "opener", Patterns: list{
		"<wh> <asked>", "<tell> {también|<please>} (<wh>|si (tiene|tienen|hay)|el|la|los|las|su|sus) <asked>", "(el|la|su) $topic",
	}},
	// Without their accents, "cuando" and "como" start conditions too.
	{Name: "wh", Patterns: list{
		"[en|a|de] (=qué|cuál|cuáles|dónde)", "que $topic", "cuánto|cuánta|cuántos|cuántas|quién|=cuándo|=cómo", "como se llama",
	}},
	{Name: "tell", Patterns: list{
		"dime|dígame|decime|dame|deme|pásame|páseme|mándame|envíame|indícame|indíqueme|sabes|sabe|sabés",
		"me (das|da|dices|dice|decís|pasas|pasa|mandas|manda)", "me (puedes|puede|podés|podrías|podría) (dar|decir|pasar|mandar|indicar)",
		"(puedes|puede|podés|podrías|podría) (darme|decirme|pasarme|mandarme|indicarme)",
		"[también] (necesito|quiero|quisiera|me gustaría) saber", "[también] necesito",
	}},
	{Name: "asked", Patterns: list{"$topic", "$thing", "<about>", "<small>"}},
	{Name: "small", Patterns: list{
		"el|la|los|las|un|una|su|sus|de|del|en|por|a|al|y|me|nos|se|lo|ahí|allí|también|exactamente|<please>",
		"es|son|está|están|será|sería|tiene|tienen|hay|va a|cuál|cuánto|dónde",
	}},
	{Name: "about", Patterns: list{
		"dirección|calle|ubicación|ubicado|queda|encuentra|teléfono|número|contacto|nombre|llama|detalles",
		"precio|precios|coste|costo|cuesta|costar|costará|sale|total|tarifa|duración|dura|tarda|tiempo|empieza|llega|viaje|noche",
		"valoración|estrellas|tipo|comida|incluido|referencia|confirmación",
	}},

	{Name: "request", Patterns: list{
		"{y|además|también|ah|,} [¿] [<asks for>] [también|además] [<a>] $service {<wanted with>} [?]",
	}},
	{Name: "asks for", Patterns: list{
		"$action|pídeme|pídame|pedime|búscame|búsqueme|resérvame|resérveme|consígueme|llámame",
		"(necesito|necesitamos|quiero|queremos|quisiera|me gustaría|busco|voy a necesitar) [$action]",
		"[me|nos] (puedes|puede|podés|podrías|podría) ($action|pedirme|buscarme|reservarme)", "me (pides|pide|buscas|busca|reservas)",
	}},
	{Name: "wanted with", Patterns: list{
		"[,] [de|del|desde|a|al|hasta|hacia|en|para|con] [<the>] $given [personas]", "con $detail", "también", "para (ir|llegar)",
		"(hasta|desde|para) (allí|allá|ahí)", "(al|del|a la|de la|(hasta|desde) <the>) $thing", "[para] el mismo día",
	}},
}
