service_name: next # State has a method Next, so the field is NextService
