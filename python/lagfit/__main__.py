from lagfit.cli.main import main

main(prog_name="lagfit")
