service_name: shop
slots:
	- name: a
