package es

import "github.com/dstgen/dstgen/internal/lang/formats"

var formatWords = formats.Language{
	Tables:            [][]formats.Entry{formatSurroundings, formatLabels, formatDictation, formatNames, formatAddresses},
	Vowels:            "aeiouyáéíóúü",
	UsualPhone:        9,
	JoinsNumbers:      true,
	JoinsTens:         true,
	PlainAtSign:       true,
	AccentsByEar:      true,
	DottedDates:       true,
	NumberAfterStreet: true,
}

type formatKinds = []formats.Kind

var formatSurroundings = []formats.Entry{
	{Class: formats.Filler, Words: list{
		"el", "la", "los", "las", "lo", "un", "una", "unos", "unas", "mi", "mis", "tu", "tus", "su", "sus", "nuestro",
		"nuestra", "mío", "mía", "me", "te", "se", "le", "les", "nos", "usted", "ustedes", "este", "esta", "esto", "ese",
		"esa", "eso", "aquí", "acá", "ahí", "de", "del", "de la", "de los", "de las", "que", "puede", "puedes", "pueden",
		"podéis", "podés", "podría", "podrías", "podrían", "puedo", "quiero", "quisiera", "queremos", "querría", "gustaría",
		"necesito", "prefiero", "tengo", "tiene", "tienes", "tenemos", "también", "todavía", "aún", "ahora", "ya", "siempre",
		"actualmente", "nuevo", "nueva", "actual", "personal", "particular", "principal", "habitual", "trabajo", "oficina",
		"casa", "completo", "completa", "correcto", "correcta", "exacto", "exacta", "mejor", "solo", "contacto", "contactar",
		"contactarme", "localizar", "localizarme", "encontrarme", "enviar", "enviarlo", "enviarme", "envía", "envíe",
		"envíalo", "envíelo", "envíame", "envíeme", "envíamelo", "mandar", "mandarlo", "mandarme", "manda", "mande", "mándalo",
		"mándelo", "mándame", "mándeme", "mándamelo", "escribir", "escribirme", "escribe", "escriba", "escríbeme", "escríbame",
		"apunta", "apunte", "apúntalo", "anota", "anote", "toma nota", "tome nota", "pon", "ponga", "ponlo", "póngalo",
		"ponla", "póngala", "usa", "use", "usar", "utiliza", "utilice", "entregar", "entrega", "entréguelo", "envío", "llevar",
		"llévalo", "llévelo", "traer", "tráelo", "tráigalo", "reservar", "reservado", "reservada", "hecha", "va", "vivo",
		"vivimos", "creo", "dice", "pone", "siguiente", "todo", "confirmación", "recibo", "paquete", "datos", "momento",
		"un momento", "un segundo", "a ver", "déjame ver", "otra vez", "de nuevo", "por", "vía", "si", "cuando quiera",
		"cuando quieras", "como dije", "como siempre", "últimos cuatro", "doy", "dejo", "paso", "seguridad", "verificación",
		"acceso", "descuento", "promocional",
	}},
	{Class: formats.Courtesy, Words: list{
		"sí", "sip", "claro", "claro que sí", "vale", "ok", "okay", "okey", "bueno", "bien", "muy bien", "perfecto", "genial",
		"estupendo", "de acuerdo", "por supuesto", "desde luego", "cómo no", "sin problema", "no hay problema", "con gusto",
		"dale", "venga", "listo", "exacto", "hola", "buenas", "buenos días", "buen día", "buenas tardes", "buenas noches",
		"pues", "mira", "mire", "oye", "oiga", "ah", "oh", "ajá", "entonces", "entendido",
	}},
	{Class: formats.Closing, Words: list{
		"por favor", "porfavor", "porfa", "porfis", "xfa", "gracias", "muchas gracias", "mil gracias", "muchísimas gracias",
		"gracias de antemano", "saludos", "un saludo", "adiós", "chao", "vale", "ok", "creo", "si puede ser", "si es posible",
		"eso es todo", "es mi nombre", "es mi dirección", "al habla",
	}},
	{Class: formats.Copula, Words: list{
		"es", "son", "soy", "sería", "será", "sea", "está", "estoy", "estamos", "somos", "es el", "es la", "sería el",
		"sería la", "será el", "será la",
	}},
	{Class: formats.Intro, Words: list{
		"a", "al", "en", "con", "para", "por", "hasta", "pon", "ponga", "usa", "use", "prueba", "pruebe", "en el", "con el",
	}},
	// The "a" after these is no letter of an email address.
	{Class: formats.Intro, Words: list{
		"escribir a", "escribe a", "escriba a", "enviar a", "envía a", "envíe a", "mandar a", "manda a", "mande a",
		"escríbeme a", "escríbame a", "escribirme a", "envíalo a", "envíelo a", "enviarlo a", "envíamelo a", "envíemelo a",
		"enviármelo a", "mándalo a", "mándelo a", "mandarlo a", "mándamelo a", "mándemelo a", "mandármelo a", "confirmación a",
		"factura a", "recibo a",
	}},
	{Class: formats.Article, Words: list{"el", "la", "los", "las", "de", "del", "a"}},
	{Class: formats.Subject, Words: list{"yo", "nosotros", "nosotras"}},
	{Class: formats.Not | formats.Correction, Words: list{"no"}},
	{Class: formats.Not | formats.Copula, Words: list{
		"no es", "no es el", "no es la", "no era", "no sirve", "no funciona", "no vale", "no existe", "ya no", "ya no es",
		"era", "era el",
	}},
	{Class: formats.Not, Words: list{
		"ni", "nunca", "jamás", "tampoco", "en vez de", "en vez del", "en lugar de", "en lugar del", "excepto", "salvo", "mal",
		"incorrecto", "incorrecta", "equivocado", "equivocada", "erróneo", "inválido", "caducado", "vencido", "antiguo",
		"antigua", "anterior", "mi viejo", "número viejo", "correo viejo",
	}},
	{Class: formats.Correction, Words: list{
		"nop", "perdón", "perdona", "perdone", "disculpa", "disculpe", "lo siento", "uy", "ups", "espera", "espere", "digo",
		"quiero decir", "quise decir", "quería decir", "mejor dicho", "más bien", "o sea", "corrijo", "rectifico",
		"en realidad", "me equivoqué", "me he equivocado",
	}},
	{Class: formats.Retraction, Words: list{
		"no", "perdón", "perdona", "perdone", "disculpa", "disculpe", "uy", "ups", "digo", "quiero decir", "quise decir",
		"mejor dicho", "corrijo", "rectifico", "me equivoqué",
	}},
	{Class: formats.Choice, Words: list{"o", "y", "pero", "sino", "o bien", "si no"}},
	{Class: formats.Alternative, Words: list{"o", "o bien", "si no"}},
	{Class: formats.Contrast, Words: list{"pero", "sino"}},
	{Class: formats.Unit, Words: list{
		"am", "pm", "segundos", "minuto", "minutos", "min", "hora", "horas", "hs", "hrs", "día", "días", "noche", "noches",
		"semana", "semanas", "mes", "meses", "año", "años", "persona", "personas", "comensales", "adultos", "adulto", "niños",
		"niño", "entradas", "billetes", "boletos", "plazas", "habitaciones", "unidades", "veces", "euro", "euros", "eur",
		"céntimos", "centavos", "peso", "pesos", "dólar", "dólares", "soles", "por ciento", "km", "kilómetros", "metros", "kg",
		"kilos", "gramos", "litros", "estrellas", "puntos", "cifras", "dígitos",
	}},
	{Class: formats.Ordinary, Words: list{
		"quién", "quiénes", "cuál", "cuáles", "cuándo", "dónde", "adónde", "cómo", "cuánto", "cuánta", "cuántos", "por qué",
		"porque", "repite", "repita", "repetir", "explica", "significa", "eres", "fue", "fui", "ser", "estar", "estás",
		"están", "hay", "he", "has", "ha", "han", "hemos", "había", "tenía", "quieres", "quiere", "sabe", "sabes", "saber",
		"conozco", "ella", "ellos", "ellas", "ti", "algo", "nada", "nadie", "alguien", "alguno", "alguna", "algún", "ninguno",
		"ninguna", "ningún", "cualquier", "cualquiera", "otro", "otra", "otros", "mismo", "misma", "igual", "cada", "todos",
		"todas", "ambos", "más", "menos", "mucho", "mucha", "poco", "muy", "tan", "demasiado", "sin", "sobre", "entre",
		"desde", "hacia", "antes", "quizá", "quizás", "tal vez", "a lo mejor", "da", "da igual", "importa", "ni idea", "idea",
		"desconocido", "recuerdo", "acuerdo", "olvidé", "olvidado", "olvídalo", "perdí", "perdido", "encuentro", "busco",
		"buscar", "ver", "veo", "entiendo", "entender", "decir", "dime", "dígame", "dije", "di", "preguntar", "pregunta",
		"cancelar", "cancela", "cancele", "anular", "parar", "basta", "salir", "terminar", "reiniciar", "empezar", "volver",
		"atrás", "saltar", "omitir", "continuar", "seguir", "cambiar", "cambia", "borrar", "quitar", "añadir", "ayuda",
		"ayudar", "menú", "hablar", "humano", "agente", "operador", "operadora", "asesor", "encargado", "gerente", "bot",
		"robot", "servicio", "queja", "reclamación", "problema", "error", "anónimo", "privado", "secreto", "hoy", "mañana",
		"ayer", "anoche", "tarde", "mediodía", "medianoche", "fin", "pronto", "enseguida", "ocupado", "ocupada", "cansado",
		"cansada", "hambre", "prisa", "seguro", "segura", "vegetariano", "vegetariana", "vegano", "vegana", "alérgico",
		"alérgica", "celíaco", "celíaca", "estudiante", "hasta luego", "pagar", "pago", "efectivo", "comprar", "pedir",
		"precio", "cuesta", "mesa", "recoger", "mujer", "marido", "esposa", "esposo", "amigo", "amiga", "madre", "padre",
		"hijo", "hija", "jefe", "empresa", "tiempo", "cerca", "allí", "allá", "así", "voy", "vas", "vamos", "ir", "hacer",
		"hace", "haz", "dar", "dame", "deja", "déjalo", "ve", "ves", "vez", "uso", "os", "ay", "deletreo", "escrito",
	}},
}

var formatLabels = []formats.Entry{
	{Class: formats.Label, Kinds: formatKinds{formats.Email}, Words: list{
		"correo", "correos", "correo electrónico", "email", "e mail", "mail", "electrónico", "mailto",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Phone}, Words: list{
		"teléfono", "teléfonos", "tel", "telf", "tfno", "tlf", "tlfn", "fono", "móvil", "celular", "cel", "fijo", "whatsapp",
		"wasap", "sms", "llamar", "llamarme", "llama", "llame", "llamen", "llames", "llámame", "llámeme", "llámenme",
		"llamada", "marca", "marque",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Postcode}, Words: list{"código postal", "cp", "c.p", "postal"}},
	{Class: formats.Label, Kinds: formatKinds{formats.Postcode, formats.Code, formats.Digits}, Words: list{
		"código", "códigos", "cód",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Code, formats.Digits}, Words: list{
		"pin", "nip", "clave", "id", "referencia", "ref", "localizador", "pedido", "orden", "cuenta", "tarjeta", "póliza",
		"socio", "cliente", "seguimiento", "billete", "boleto", "ticket", "serie", "caso", "expediente", "incidencia", "vuelo",
		"matrícula", "placa", "folio", "factura", "contrato", "cupón", "guía", "afiliado", "dni", "nie", "nif", "cif", "curp",
		"rfc", "rut", "cédula", "pasaporte", "documento", "iban",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Code, formats.Digits, formats.PersonName}, Words: list{
		"reserva", "reservación",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Phone, formats.Code, formats.Digits}, Words: list{
		"número", "números", "núm", "nro", "nº",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"nombre", "nombres", "apellido", "apellidos", "nombre y apellidos", "nombre y apellido",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Email, formats.Address}, Words: list{"dirección"}},
	{Class: formats.Label, Kinds: formatKinds{formats.Address}, Words: list{"domicilio"}},
	// It names none of the formats.
	{Class: formats.Label, Words: list{"fax"}},
	{Class: formats.LabelJoiner, Words: list{"de", "del", "de la", "mi", "su"}},
}
