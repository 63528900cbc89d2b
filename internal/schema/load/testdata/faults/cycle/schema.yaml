&a {service_name: shop, <<: *a}
