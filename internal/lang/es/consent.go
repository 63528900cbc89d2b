package es

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
)

var consentWords = lang.ConsentWords{
	Rules:     slices.Concat(consentRules, consentAsides),
	Approvals: lang.Approvals,
	Smiles:    lang.Smiles,
	Spellings: [][]string{
		{"sip", "sep", "sipi", "sips", "sii", "sisi", "simón", "yes"},
		{"ok", "okay", "okey", "okei", "oki", "okis", "oka", "oks"},
		{"vale", "bale", "vle"},
		{"porfa", "porfavor", "porfi", "porfis", "xfa", "xfavor", "pls", "plis", "please"},
		{"por", "x"},
		{"que", "q"},
		{"favor", "fabor", "favr"},
		{"gracias", "grax", "grcs", "thx"},
		{"perfecto", "perfe"},
		{"hazlo", "haslo", "azlo"},
		{"chao", "chau", "bye"},
	},
	Stretched: list{"si", "ok", "vale", "dale", "claro", "porfa", "gracias", "perfecto", "genial", "eh", "em", "mm", "hm"},
	Forgiven:  list{"correcto", "perfecto", "gracias", "excelente", "estupendo", "supuesto", "confirmado", "exactamente", "acuerdo"},
	Verbs: [][]string{
		{"reservar", "agendar", "apartar", "pedir", "encargar", "ordenar", "comprar", "contratar", "alquilar", "solicitar"},
		{"pedir", "encargar", "solicitar", "enviar", "mandar"},
		{"enviar", "mandar", "transferir", "pagar"},
		{"reproducir", "poner"},
		{"añadir", "agregar", "crear", "guardar", "programar"},
		{"borrar", "eliminar"},
		{"cancelar", "anular"},
	},
	VerbForms:  consentVerbForms,
	ItemLinks:  list{"de"},
	Quantities: list{"cantidad", "número", "unidades"},
}

var consentRules = []lang.Rule{
	{Name: "yes", Patterns: list{
		"[<opening>] {<aside>} <agreement> {<aside>|<agreement>|y (<command>|<courtesy>|<praise>)}",
		"{,|<courtesy>|<assent>|<praise>} <order> {,|<courtesy>} <agreement> {,|<courtesy>|[y] <agreement>}",
		"{,|<courtesy>} (<assent>|<praise>) {,|<courtesy>} <order> {,|<courtesy>|[y] <agreement>}",
		"<unmarked>",
	}},
	// "Bueno" and "ya" agree in some countries, and in others only lead up to an answer.
	{Name: "opening", Patterns: list{"{,} (bueno|pues|ah|ay|entonces|ya ,) [pues]"}},
	{Name: "aside", Patterns: list{",", "<courtesy>", "<hesitation>", "<repeat>", "$asked <question>", "<request>"}},
	{Name: "bare yes", Patterns: list{
		"[<opening>] {,|<courtesy>|<hesitation>} (<assent>|<good>|$approval) {,|<courtesy>|<hesitation>|<assent>|<good>|$approval}",
		"<unmarked>",
	}},

	// Without its accent, "si" is also "if". It is a yes only before what can start no condition.
	{Name: "si", Patterns: list{
		"=sí",
		"si {si} ($end|,|$approval|$smile|<please>|<thanks>|señor|señora|claro|ok|dale|adelante|perfecto|exacto|genial)",
		"si {si} (de acuerdo|por supuesto|hazlo|hágalo)",
	}},
	// These could be conditions too, but not as a whole message, in which nothing hangs on them.
	{Name: "unmarked", Patterns: list{
		"{,} si (<confirming>|$verb [<object>|<repeat>]|así es|eso es) <closing>",
		"{,} si [así|todo] [es|está] [todo] [muy] <good> [así] <closing>",
		"{,} si (me parece [muy] <good>|[lo] quiero|vale|$refusal [<object>]|<repeat>) <closing>",
	}},
	{Name: "closing", Patterns: list{"{,|<please>|<thanks>|$smile|$approval}"}},

	{Name: "no yes", Patterns: list{
		"[<opening>] {<aside>|<acknowledgement>} ($asked <question>|<farewell>|<hesitation>) {<aside>|<acknowledgement>}",
		"{,} ya , (claro|seguro|vale|está bien) {,}",
		// "Confirma el viernes" may ask the bot to check.
		"{$any} (confirma|confirme|confirmar) <repeat> {$any}", "{,} (puedes|puede|podés) confirmar {,}",
		// "Seguro" before more words means "probably".
		"[{$any}] seguro (<praise>|<command>|<repeat>|si) {$any}",
	}},
	// These may say only that the read-back was heard.
	{Name: "acknowledgement", Patterns: list{
		"(ok|vale|[muy] bien|está bien|de acuerdo|venga|va|listo) [pues|entonces]", "no hay problema",
	}},
	{Name: "hesitation", Patterns: list{"eh|em|ehm|mm|hm|hmm|ajá|ujum"}},

	{Name: "agreement", Patterns: list{"<assent>", "<praise>", "<command>", "$approval"}},
	{Name: "assent", Patterns: list{
		"[oh] <si>", "sip", "(ok|vale|venga|va|sale|dale|órale|ándale|listo) [pues|entonces|nomás]", "sale y vale", "va que va", "de una",
		"claro [que si $end|que =sí|está]", "por supuesto [que si $end|que =sí]", "(claro|por supuesto) que si (,|<please>|<thanks>)",
		"desde luego", "cómo no", "[¿] por qué no [?]", "seguro", "sin duda", "obvio", "efectivamente", "exacto", "exactamente",
		"afirmativo", "definitivamente", "totalmente", "[estoy|estamos] [totalmente] de acuerdo [con (todo|eso)]", "conforme",
		"[trato] hecho", "(eso|así) (es|mismo)", "ese mismo|esa misma", "(que quede|queda|quedamos) así", "tal cual",
		"con [mucho] gusto", "encantado|encantada", "<confirming>", "[queda] confirmado",
		"confirmada|aceptado|aprobado", "luz verde", "(tienes|tiene|tenés) razón", "(sin|no hay|ningún) problema",
		"[lo|me] (has|ha) entendido (bien|perfectamente)",
	}},
	{Name: "confirming", Patterns: list{"[lo|la] (confirmo|confirmamos|acepto|aceptamos|autorizo|apruebo) [<object>]"}},
	{Name: "praise", Patterns: list{
		"[<it>|<repeat>] <is> {<very>} <good> [así] [<for me>]", "[así|todo|<for me>] {<very>} <good> [así] [entonces]", "qué bien",
		"[<it>|<repeat>] (me|nos) (sirve|conviene|cuadra|encaja|gusta|encanta|funciona)", "(me|nos) (late|parece)",
		"[es una] (buena|excelente|gran) idea", "[eso] es [justo|exactamente] lo que (quiero|quería|necesito|busco|buscaba)",
		"[así] (lo|la) (quiero|queremos) [así]", "eso quiero", "(me|nos) encantaría", "[está] todo en orden",
	}},
	{Name: "it", Patterns: list{
		"así|eso|esto|todo [eso]|<for me>", "[todos] (los|esos) (datos|detalles)", "la información", "<the> (<thing>|<parts>)",
	}},
	{Name: "parts", Patterns: list{"$part {y [<the>] $part}"}},
	{Name: "the", Patterns: list{"el|la|los|las|ese|esa|este|mi|mis|nuestro|nuestra"}},
	{Name: "a", Patterns: list{"un|una"}},
	{Name: "is", Patterns: list{"es|son|está|están|sería|estaría|suena|se ve|[me|nos] (parece|queda)|(me|nos) (va|viene)"}},
	{Name: "very", Patterns: list{"todo|muy|súper|totalmente|completamente|perfectamente|100 %"}},
	{Name: "good", Patterns: list{
		"bien|perfecto|perfecta|correcto|correcta|correctos|correctas|genial|estupendo|excelente|fenomenal|fantástico|ok",
		"magnífico|maravilloso|de maravilla|de lujo|ideal|súper|buenísimo|bárbaro|chévere|guay|joya|bacán",
	}},
	{Name: "for me", Patterns: list{"(para|por) (mí|nosotros)"}},

	{Name: "command", Patterns: list{
		"[pues|entonces] <act> {<manner>}",
		"[lo|la|los|las|me lo|me la] (puedes|puede|podés|pueden) <act> {<manner>}",
		"[¿] [lo|la|me lo|me la] (puedes|puede|podés|podrías|podría) <act> {<manner>} [,] <please> ?",
		"[lo|la] (quiero|queremos|quisiera|me gustaría|vamos a) <act> {<manner>}",
		"(me|nos) (lo|la|los|las) (quedo|quedamos|llevo|llevamos)", "lo (tomo|tomamos)", "(lo|la) (reservo|pido|compro) $end",
	}},
	{Name: "act", Patterns: list{
		"[adelante y] $verb [<object>|<repeat>]",
		"(adelante|procede|proceda|procedé|proceder|procedamos|continúa|continúe|continuar) [con (eso|ello|<object>)]",
		"(sigue|siga|seguir|tira) adelante", "vamos [allá|con (eso|ello)]",
		"hazlo|hágalo|hacelo|hacerlo|hagámoslo|hazla|hágala", "(haz|haga|hacé|hacer|realiza|realice|realizar) <the> <thing>",
		"(confirma|confirme|confirmar|tramita|tramite|tramitar|finaliza|finalice|finalizar) [<object>]",
		"confírmalo|confírmala|confírmelo|confírmela|confirmarlo|confirmarla|tramítalo|tramítelo",
	}},
	{Name: "manner", Patterns: list{"ya [mismo]|ahora [mismo]|así|tal cual|nomás|pues|entonces|de una vez|sin problema"}},
	{Name: "object", Patterns: list{"eso|esto|todo", "<the> (<thing>|$item)"}},
	{Name: "thing", Patterns: list{
		"$thing [[de] $thing]", "(reserva|reservación|pedido|orden|compra|cita|pago|transferencia|solicitud) [(de|del) $thing]",
		"dinero|billete|billetes|boleto|boletos|entradas",
	}},

	{Name: "people", Patterns: list{"personas|persona|huéspedes"}},
	{Name: "repeat", Patterns: list{"<value> {[y] <value>}"}},
	// No command may lead an order, since "sí, y pide una pizza grande" asks for one more.
	{Name: "order", Patterns: list{"$records {[y] ($records|<value>)} [<is> <good>]"}},
	{Name: "value", Patterns: list{
		"[en|para|con|a|al] [<the>] [$thing] $text", "a nombre de $text", "(hacia|hasta) [<the>] $destination",
		"[de|del|desde] [<the>] $origin", "[para] [el|este] $date", "(del|desde [el]) $date (al|hasta [el]) $date",
		"[a|para] [las|la] $time", "(a|para) [las|la] $hour", "[por|de] [los] $money", "[para|por] $measure",
		"(para|somos) $party [<people>]", "$party <people>", "$quantity [$thing] {$text}", "[con] $feature", "sin $absent",
		"(<the>|<a>) $thing", "<the> $part es [<the>] ($text|$date|$time|$money|$party|$quantity)",
	}},
}
