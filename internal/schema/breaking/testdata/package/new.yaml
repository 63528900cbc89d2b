service_name: next
go_name: NextService
