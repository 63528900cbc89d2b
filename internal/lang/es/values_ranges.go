package es

import "github.com/dstgen/dstgen/internal/lang/values"

var valueBounds = []values.Entry{
	{Keyword: values.TimeBound, Value: int64(values.Below), Words: list{"antes de", "antes del", "más temprano que"}},
	{Keyword: values.TimeBound, Value: int64(values.AtMost), Words: list{
		"hasta", "como muy tarde", "a más tardar", "como tarde", "como máximo", "máximo",
	}},
	{Keyword: values.TimeBound, Value: int64(values.AtLeast), Words: list{
		"desde", "a partir de", "a partir del", "como muy pronto", "como pronto", "como muy temprano", "empezando",
		"comenzando", "desde ahora", "a partir de ahora",
	}},
	{Keyword: values.TimeBound, Value: int64(values.Above), Words: list{
		"después de", "después del", "más tarde de", "más tarde del", "más tarde que", "luego de", "pasadas",
	}},
	{Keyword: values.TimeLimit, Value: int64(values.AtMost), Words: list{
		"como muy tarde", "a más tardar", "como tarde", "como máximo",
	}},
	{Keyword: values.TimeLimit, Value: int64(values.AtLeast), Words: list{
		"en adelante", "como muy pronto", "como pronto", "como muy temprano",
	}},
	{Keyword: values.TimeBeyond, Value: int64(values.AtMost), Words: list{"antes", "más temprano"}},
	{Keyword: values.TimeBeyond, Value: int64(values.AtLeast), Words: list{"después", "más tarde"}},

	{Keyword: values.AmountBound, Value: int64(values.Below), Words: list{
		"menos de", "menos que", "menor de", "menor que", "menor a", "menores de", "inferior a", "por debajo de",
		"debajo de", "más barato que",
	}},
	{Keyword: values.AmountBound, Value: int64(values.AtMost), Words: list{
		"como máximo", "máximo", "máx", "máximo de", "un máximo de", "como mucho", "a lo sumo", "hasta", "sin pasar de",
		"sin pasarse de",
	}},
	{Keyword: values.AmountBound, Value: int64(values.AtLeast), Words: list{
		"al menos", "por lo menos", "como mínimo", "mínimo", "mín", "mínimo de", "un mínimo de", "como poco",
		"cuando menos", "desde", "a partir de",
	}},
	{Keyword: values.AmountBound, Value: int64(values.Above), Words: list{
		"más de", "más que", "mayor de", "mayor que", "mayor a", "mayores de", "superior a", "por encima de", "arriba de",
		"pase de", "pasar de", "supere", "superar",
	}},
	{Keyword: values.AmountLimit, Value: int64(values.AtMost), Words: list{
		"como máximo", "máximo", "máx", "como mucho", "a lo sumo",
	}},
	{Keyword: values.AmountLimit, Value: int64(values.AtLeast), Words: list{
		"al menos", "por lo menos", "como mínimo", "mínimo", "como poco", "en adelante", "para arriba",
	}},
	{Keyword: values.AmountBeyond, Value: int64(values.AtMost), Words: list{"menos", "menor", "inferior"}},
	{Keyword: values.AmountBeyond, Value: int64(values.AtLeast), Words: list{"más", "mayor", "superior"}},

	{Keyword: values.Starting, Words: list{"empezando", "comenzando"}},
	{Class: values.WithThe, Words: list{"más tarde del"}},
	{Keyword: values.Function, Words: list{
		"antes de", "antes del", "después de", "después del", "a partir de", "a partir del", "como muy tarde",
		"a más tardar", "como muy pronto", "como máximo", "como mínimo", "como mucho", "al menos", "por lo menos",
		"en adelante", "dentro de", "durante",
	}},
	{Keyword: values.Comparative, Words: list{
		"más de", "menos de", "más que", "menos que", "más tarde de", "más tarde del", "más tarde que",
	}},
	{Keyword: values.No | values.Not, Words: list{"no"}},
	{Keyword: values.Not, Words: list{"nada", "ni"}},
	{Keyword: values.Wish, Words: list{
		"quiero", "queremos", "puedo", "podemos", "gastar", "pagar", "cueste", "costar", "sea", "ser", "llegar", "salir",
		"ir", "de",
	}},

	{Keyword: values.Between, Words: list{"entre"}},
	{Keyword: values.From, Words: list{"de", "del"}},
	{Keyword: values.Through, Words: list{"a", "al", "hasta"}},
	{Keyword: values.Or, Words: list{"o", "u"}},
	{Keyword: values.But, Words: list{"pero", "sino", "menos"}},
	{Keyword: values.RangeFiller, Words: list{
		"cualquier hora", "a cualquier hora", "en cualquier momento", "algo", "inclusive", "incluido", "presupuesto",
		"presupuesto de",
	}},
}

var valueUnmeant = []values.Entry{
	{Keyword: values.Except, Words: list{
		"excepto", "salvo", "a excepción de", "a excepción del", "aparte de", "fuera de", "que no sea", "quitando",
	}},
	{Keyword: values.Any, Words: list{
		"cualquier", "cualquiera", "cuál", "ninguna", "alguna",
		"cualquier hora", "a cualquier hora", "en cualquier momento", "cuando sea", "cada",
		"todos", "todas", "todo",
	}},
	{Keyword: values.Almost, Words: list{"casi", "poco antes de", "poco después de", "poco más de", "poco menos de"}},
	{Keyword: values.AndSome, Words: list{"y pico", "y tantos", "y tantas", "y algo", "y poco", "y pocos"}},
	{Keyword: values.Homonym, Words: list{"y algo"}},
	{Keyword: values.Function, Words: list{"y algo", "excepto", "salvo"}},
}

var valuePeriods = []values.Entry{
	{Keyword: values.Weekend, Words: list{"fin de semana", "finde"}},
	{Keyword: values.During, Words: list{"durante", "a lo largo de"}},
	{Keyword: values.Within, Words: list{"en un plazo de", "en el plazo de"}},
	{Keyword: values.PortionOf, Value: int64(values.Beginning), Words: list{"principio", "inicio", "comienzo"}},
	{Keyword: values.PortionOf, Value: int64(values.Ending), Words: list{"fin", "final"}},
	{Keyword: values.PortionOf, Value: int64(values.Rest), Words: list{"resto", "lo que queda"}},
	{Keyword: values.PortionOf, Value: int64(values.SoFar), Words: list{"lo que va"}},
	{Keyword: values.PortionOf, Value: int64(values.All), Words: list{"todo", "toda"}},
	{Keyword: values.PortionOf, Value: int64(values.Vague), Words: list{
		"principios", "primeros", "comienzos", "inicios", "mediados", "finales", "fines",
	}},

	{Keyword: values.Hours, Value: 6, Words: list{"madrugada"}},
	{Keyword: values.Hours, Value: 6_12, Words: list{"mañana", "mañanas", "esta mañana"}},
	{Keyword: values.Hours, Value: 10_12, Words: list{"media mañana"}},
	{Keyword: values.Hours, Value: 12_15, Words: list{"mediodía", "medio día"}},
	{Keyword: values.Hours, Value: 12_20, Words: list{"tarde", "tardes", "esta tarde"}},
	{Keyword: values.Hours, Value: 16_18, Words: list{"media tarde"}},
	{Keyword: values.Hours, Value: 20_24, Words: list{"noche", "noches", "esta noche"}},
}
